/** What there is to say of a finish beyond its place. It needs only what every snapshot holds. */
import { toPoints, toTicks } from "@/lib/scoring/ticks";
import { describePlace } from "./describe-rank";
import { showPercent, showPoints } from "./figures";
import { type Contestant, isTeamGame } from "./plan";
import type { GameRecord } from "./record";
import type { MasterpointAward, Rank, Standing } from "./scored";

type Field = Pick<GameRecord, "settings" | "contestants">;

/** Worked out once for a field, since it is asked about each of its pairs. */
const sectionsByField = new WeakMap<Contestant[], string[]>();

function sectionsOf(contestants: Contestant[]): string[] {
  const sections = sectionsByField.get(contestants) ?? [
    ...new Set(contestants.map(({ section }) => section)),
  ];
  sectionsByField.set(contestants, sections);
  return sections;
}

/** `B`, or `A+B` for sections ranked as one. Null where the whole room is ranked as one. */
export function rankedSection(field: Field, { section }: Contestant): string | null {
  const group = field.settings.rankedTogether?.find((each) => each.includes(section)) ?? [section];
  const isWhole = sectionsOf(field.contestants).every((other) => group.includes(other));
  return isWhole || isTeamGame(field) ? null : group.join("+");
}

/** The ranks that count, but for any that only repeats the place. A section's winner always counts. */
export function notableRanks(field: Field, contestant: Contestant, { ranks }: Standing): Rank[] {
  const inSections = rankedSection(field, contestant) !== null;
  return ranks.filter(({ scope, strat, place, placed }) => {
    if (strat !== null) return placed;
    if (scope === "overall") return placed && field.settings.winners === 2;
    return inSections && (placed || place === 1);
  });
}

/** The places beside the main one, as a member's history keeps them. */
export interface OtherPlaces {
  section: string | null;
  sectionPlace: number | null;
  sectionTied: boolean;
  handicapPlace: number | null;
  handicapPercent: number | null;
}

export function otherPlacesOf(
  field: Field,
  contestant: Contestant,
  standing: Standing,
): OtherPlaces {
  const section = rankedSection(field, contestant);
  // The first is among the whole section. Any others are in lower strats.
  const rank = standing.ranks.find(({ scope }) => scope === "section");
  const counts = section !== null && rank !== undefined && (rank.placed || rank.place === 1);
  return {
    section: counts ? section : null,
    sectionPlace: counts ? rank.place : null,
    sectionTied: counts && rank.lastPlace > rank.place,
    handicapPlace: standing.handicap?.place ?? null,
    handicapPercent: standing.handicap?.percent ?? null,
  };
}

/** `1st in section B`, `3rd with handicap (54.20%)`. */
export function describeOtherPlaces(places: OtherPlaces): string[] {
  const { section, sectionPlace, sectionTied, handicapPlace, handicapPercent } = places;
  return [
    sectionPlace !== null && `${describePlace(sectionPlace, sectionTied)} in section ${section}`,
    handicapPlace !== null &&
      `${describePlace(handicapPlace, false)} with handicap (${showPercent(handicapPercent)})`,
  ].filter((words) => words !== false);
}

/** A standing's `penalty` is the net of these two, neither of which is ever negative. */
export function creditAndPenalty(
  { adjustment = 0 }: Pick<Contestant, "adjustment">,
  { penalty: net }: Pick<Standing, "penalty">,
): { credit: number; penalty: number } {
  const credit = Math.max(0, toTicks(adjustment), -toTicks(net));
  return { credit: toPoints(credit), penalty: toPoints(toTicks(net) + credit) };
}

/** `Credit 8`, `Penalty 1`. */
export function describeCreditAndPenalty(contestant: Contestant, standing: Standing): string[] {
  const { credit, penalty } = creditAndPenalty(contestant, standing);
  return [
    credit > 0 && `Credit ${showPoints(credit)}`,
    penalty > 0 && `Penalty ${showPoints(penalty)}`,
  ].filter((words) => words !== false);
}

/** `1.20 silver`. */
export function showAward({ amount, color }: MasterpointAward): string {
  return `${amount.toFixed(2)} ${color}`;
}

/** `Across clubs: 1.20 silver, estimated`. */
export function describeAwardAcross(award: MasterpointAward): string {
  return `Across clubs: ${showAward(award)}, estimated`;
}

/** The award across clubs, where it is larger than the one at the club and so would replace it. */
export function largerAward(
  atClub: Standing,
  across: Standing | undefined,
): MasterpointAward | null {
  const award = across?.masterpoints;
  return award && award.amount > (atClub.masterpoints?.amount ?? 0) ? award : null;
}
