/** Results that look mistyped. They are only pointed out: an odd result may well be true. */
import { vulnerabilityOf } from "@/lib/bridge/board";
import { showCard, suitOf } from "@/lib/bridge/card";
import { type Strain, STRAIN_NAMES } from "@/lib/bridge/contract";
import type { Deal, HandRecord } from "@/lib/bridge/deal";
import { type PlayedResult, resultScore } from "@/lib/bridge/result";
import {
  otherSide,
  partnerOf,
  SEAT_NAMES,
  seatAfter,
  type Side,
  SIDE_NAMES,
  sideOf,
} from "@/lib/bridge/seat";
import { groupBy } from "@/lib/equality/group-by";
import { impsFor } from "@/lib/scoring/imps";
import type { Line } from "../record";

export interface OddResult {
  line: Line;
  kind: "lead" | "wrong-side" | "far";
  reason: string;
}

/** A slam against a game is 11 or 13 IMPs, so the score must also stand well apart from every other. */
const FAR_IMPS = 12;
const LEAST_OTHERS = 3;
const FEWEST_TRUMPS = 6;

/** What all the tables did on one board, worked out once for all its lines. */
interface Traveler {
  deal?: Deal;
  declared: Map<Strain, Record<Side, number>>;
  /** From each score to the nearest at another table. Empty while too few tables have one. */
  gaps: Map<number, number>;
}

function scoreOf({ result, vulnerable, board }: Line): number | null {
  return result && resultScore(result, vulnerable ?? vulnerabilityOf(board));
}

function gapsBetween(scores: number[]): Traveler["gaps"] {
  if (scores.length <= LEAST_OTHERS) return new Map();
  const tables = groupBy(scores, (score) => score);
  const distinct = [...tables.keys()].sort((a, b) => a - b);
  return new Map(
    distinct.map((score, at) => {
      const [below, above] = [distinct[at - 1] ?? -Infinity, distinct[at + 1] ?? Infinity];
      return [score, tables.get(score)?.length === 1 ? Math.min(score - below, above - score) : 0];
    }),
  );
}

function travelerOf(lines: Line[], deal?: Deal): Traveler {
  const declared: Traveler["declared"] = new Map();
  for (const { result } of lines) {
    if (result?.kind !== "played") continue;
    const sides = declared.get(result.contract.strain) ?? { NS: 0, EW: 0 };
    sides[sideOf(result.declarer)]++;
    declared.set(result.contract.strain, sides);
  }
  return { deal, declared, gaps: gapsBetween(lines.flatMap((line) => scoreOf(line) ?? [])) };
}

function impossibleLead({ lead, declarer }: PlayedResult, deal?: Deal): string | null {
  const leader = seatAfter(declarer);
  if (!lead || !deal || deal[leader].includes(lead)) return null;
  return `${SEAT_NAMES[leader]} is on lead and does not hold the ${showCard(lead)}.`;
}

function wrongSide(
  { contract: { strain }, declarer }: PlayedResult,
  { deal, declared }: Traveler,
): string | null {
  const side = sideOf(declarer);
  if (deal && strain !== "NT") {
    const trumps = [...deal[declarer], ...deal[partnerOf(declarer)]].filter(
      (card) => suitOf(card) === strain,
    );
    const holding = `${SIDE_NAMES[side]} hold only ${trumps.length} ${STRAIN_NAMES[strain]} between them.`;
    return trumps.length < FEWEST_TRUMPS ? holding : null;
  }
  const sides = declared.get(strain);
  const against = sides?.[otherSide(side)] ?? 0;
  if (against < 2 || sides?.[side] !== 1) return null;
  return `At ${against} other tables it was ${SIDE_NAMES[otherSide(side)]} who played in ${STRAIN_NAMES[strain]}.`;
}

function farFromField(line: Line, { gaps }: Traveler): string | null {
  const score = scoreOf(line);
  const nearest = score === null ? 0 : (gaps.get(score) ?? 0);
  return impsFor(nearest) >= FAR_IMPS
    ? `It is ${nearest} points from the nearest other score.`
    : null;
}

export function oddResults(lines: Line[], deals: HandRecord[]): OddResult[] {
  const entered = lines.filter(({ result }) => result !== null);
  const dealsOf = groupBy(deals, ({ board }) => board);
  const travelers = new Map<number, Traveler>();
  for (const [board, ofBoard] of groupBy(entered, (line) => line.board)) {
    travelers.set(board, travelerOf(ofBoard, dealsOf.get(board)?.[0]?.deal));
  }
  return entered.flatMap((line) => {
    const traveler = travelers.get(line.board) as Traveler;
    const played = line.result?.kind === "played" ? line.result : null;
    const checks = [
      ["wrong-side", played && wrongSide(played, traveler)],
      ["lead", played && impossibleLead(played, traveler.deal)],
      ["far", farFromField(line, traveler)],
    ] as const;
    return checks.flatMap(([kind, reason]) => (reason ? [{ line, kind, reason }] : [])).slice(0, 1);
  });
}
