/** Joins several clubs' games on the same deals into one game, as for a STaC. */
import type { Adjustment } from "@/lib/bridge/adjustment";
import type { Deal, HandRecord } from "@/lib/bridge/deal";
import { SEATS } from "@/lib/bridge/seat";
import { UserError } from "@/lib/errors/user-error";
import { holdingOf } from "@/lib/scoring/strats";
import { stratOf } from "./standings/contests";
import { type Contestant, type GameSettings, isTeamGame } from "./plan";
import type { GameRecord, Line } from "./record";
import { scorePairs } from "./standings/score-pairs";

export interface ClubGame {
  club: string;
  record: GameRecord;
}

function sameDeal(a: Deal, b: Deal): boolean {
  return SEATS.every((seat) => a[seat].every((card) => b[seat].includes(card)));
}

/** The first board that both sets hold with different cards, or null. */
export function firstDifferentDeal(ours: HandRecord[], theirs: HandRecord[]): number | null {
  const deals = new Map(ours.map(({ board, deal }) => [board, deal]));
  const different = theirs.find(({ board, deal }) => !sameDeal(deals.get(board) ?? deal, deal));
  return different?.board ?? null;
}

/** Another club may have used other limits, so its letters cannot be taken as they stand. */
function stratInField(
  contestant: Contestant,
  own: GameSettings,
  field: GameSettings,
): string | undefined {
  const theirs = stratOf(contestant, own) ?? own.strats?.[0];
  const { strats = [] } = field;
  const sameLimits =
    String(own.strats?.map(({ limit }) => limit)) === String(strats.map(({ limit }) => limit));
  if (!sameLimits && holdingOf(contestant.players, "average") !== null) return undefined;
  return strats.findLast(({ limit }) => (limit ?? Infinity) >= (theirs?.limit ?? Infinity))?.name;
}

/** Reads the top of a contestant's boards. It costs a scoring, so it waits until it is needed. */
function topReader(record: GameRecord): (section: string) => number | null {
  let tops: Map<string, number | null> | undefined;
  return (section) => {
    tops ??= new Map(
      scorePairs(record).boards.flatMap(({ sections, top }) => sections.map((name) => [name, top])),
    );
    return tops.get(section) ?? null;
  };
}

function carryLine(
  line: Line,
  prefix: string,
  groupPrefix: string,
  top: () => number | null,
): Line {
  const carry = (adjustment: Adjustment): Adjustment => {
    if (adjustment.kind === "fouled")
      return { ...adjustment, group: groupPrefix + adjustment.group };
    if (adjustment.kind !== "penalty" || adjustment.unit !== "points") return adjustment;
    const clubTop = top();
    if (!clubTop) return adjustment;
    return { ...adjustment, unit: "percent-of-top", amount: (100 * adjustment.amount) / clubTop };
  };
  return {
    ...line,
    id: prefix + line.id,
    section: prefix + line.section,
    ns: prefix + line.ns,
    ew: prefix + line.ew,
    rulings: line.rulings.map((ruling) => ({
      ...ruling,
      adjustments: ruling.adjustments.map(carry),
    })),
  };
}

/** The id that a contestant or seating of the club at `index` has in the joined field. */
export function idInField(index: number, id: string): string {
  return `${index + 1}-${id}`;
}

/**
 * The first club's method, strats and kind of game apply to all. A penalty in matchpoints keeps
 * its size relative to the top, which is far larger in the field than at the club. One club's
 * fouled cards are not another's, unless `sharedGroups` says that a name means one version in all.
 */
export function joinField(
  games: [ClubGame, ...ClubGame[]],
  rules: GameSettings["rules"],
  { sharedGroups = false }: { sharedGroups?: boolean } = {},
): GameRecord {
  const teams = games.find(({ record }) => isTeamGame(record));
  if (teams)
    throw new UserError(`${teams.club} is a team game, and only pairs can be scored as one field.`);

  const { method, strats, stratBy, rating, minimumPlayed } = games[0].record.settings;
  const winners = games.every(({ record }) => record.settings.winners === 2) ? 2 : 1;
  const settings: GameSettings = { method, rules, winners, strats, stratBy, rating };
  if (minimumPlayed) settings.minimumPlayed = minimumPlayed;
  const labels = games.flatMap(({ record }) => record.contestants.map(({ label }) => label));
  const labelsRepeat = new Set(labels).size < labels.length;

  const field: GameRecord = {
    settings,
    contestants: [],
    lines: [],
    movements: [],
    matches: [],
    margins: [],
  };
  const adjusted: { contestant: Contestant; points: number; clubTop: number | null }[] = [];
  games.forEach(({ club, record }, index) => {
    const prefix = idInField(index, "");
    const topOf = topReader(record);
    for (const line of record.lines)
      field.lines.push(
        carryLine(line, prefix, sharedGroups ? "" : prefix, () => topOf(line.section)),
      );
    for (const own of record.contestants) {
      const contestant: Contestant = {
        id: prefix + own.id,
        label: labelsRepeat ? prefix + own.label : own.label,
        section: prefix + own.section,
        direction: own.direction,
        players: own.players,
        strat: stratInField(own, record.settings, settings),
        officialAward: own.officialAward,
        ineligible: own.ineligible,
        ...(own.withdrawnFrom && { withdrawnFrom: own.withdrawnFrom }),
        club,
      };
      field.contestants.push(contestant);
      if (own.adjustment)
        adjusted.push({ contestant, points: own.adjustment, clubTop: topOf(own.section) });
    }
  });

  const fieldTopOf = topReader(field);
  for (const { contestant, points, clubTop } of adjusted) {
    const fieldTop = fieldTopOf(contestant.section);
    const scaled = fieldTop && clubTop ? (points * fieldTop) / clubTop : points;
    contestant.adjustment = Math.round(scaled * 100) / 100;
  }
  return field;
}
