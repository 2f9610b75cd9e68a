/** What a ruling does to a score. Scoring reads these and never runs a Law again. */
import type { PlayedResult } from "./result";
import type { Side } from "./seat";

export const AVERAGES = ["A+", "A", "A-"] as const;
export type Average = (typeof AVERAGES)[number];

export interface WeightedScore {
  /** An exact fraction such as `1`, `3/10` or `1/3`. The weights of one award add up to 1. */
  weight: string;
  nsScore: number;
  /** The contract behind the score, where the director named one. */
  play?: PlayedResult;
}

/** One side's share of an adjusted score. Scores are always from North-South's side. */
export type Award =
  /** Law 12C1: one assigned score, or several with weights. */
  | { kind: "scores"; scores: WeightedScore[] }
  /** Law 12C2. */
  | { kind: "average"; average: Average }
  /** A fixed share of the top, as other programs' files store an artificial score. */
  | { kind: "percent"; percent: number }
  /** This side keeps the table result, with any transfer. */
  | { kind: "table" }
  /** Law 12C1e: the table result, plus only the damage that the infraction itself caused. */
  | { kind: "self-inflicted"; withoutInfraction: number; withoutOwnError: number };

/** Several can fall on one result. They apply in order, and a later score replaces an earlier. */
export type Adjustment =
  /** Revoke tricks moved to declarer (positive) or from declarer (negative). */
  | { kind: "transfer"; tricks: number }
  /** Replaces the table result. Different awards for the two sides make a split score. */
  | { kind: "assigned"; ns: Award; ew: Award }
  | { kind: "not-played" }
  /** Law 87: which version of a fouled board this table played. Unmarked tables form a group. */
  | { kind: "fouled"; group: string }
  /** Law 91: the side keeps its scores, which count for its opponents, but takes no place or award. */
  | { kind: "unranked"; side: Side; reason: "suspended" | "disqualified" }
  /** Laws 90 and 91: taken from the side's total, changing nobody else's score. */
  | { kind: "penalty"; side: Side; amount: number; unit: PenaltyUnit };

/** `points` are those that the game is ranked by. The last two are for teams: IMPs come off one match. */
export type PenaltyUnit = "percent-of-top" | "points" | "victory-points" | "imps";

/** `25% of a top`, `1 victory point`, `3 IMPs`. */
export function describePenaltySize(amount: number, unit: PenaltyUnit): string {
  if (unit === "percent-of-top") return `${amount}% of a top`;
  const noun = { points: "point", "victory-points": "victory point", imps: "IMP" }[unit];
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** The same single score for both sides. */
export function assignedScore(nsScore: number, play?: PlayedResult): Adjustment {
  const award: Award = {
    kind: "scores",
    scores: [{ weight: "1", nsScore, ...(play && { play }) }],
  };
  return { kind: "assigned", ns: award, ew: award };
}

export function artificialScore(ns: Average, ew: Average): Adjustment {
  return {
    kind: "assigned",
    ns: { kind: "average", average: ns },
    ew: { kind: "average", average: ew },
  };
}
