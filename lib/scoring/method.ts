/** What matchpoints, Butler and cross-IMPs each have to supply. */
import type Fraction from "fraction.js";
import type { Average } from "@/lib/bridge/adjustment";
import type { ArtificialAward } from "./side-award";

export type Rules = "acbl" | "ebu";

/** The results that one side is compared with on one board. */
export interface Field {
  /** Each score from this side's point of view, lowest first, with the weight that fell on it. */
  frequencies: [score: number, frequency: Fraction][];
  /** How many tables they came from. */
  size: number;
  /** Set when these tables are one group of a fouled board. */
  fouled: { largestGroup: number } | null;
}

export interface Comparison {
  /** The exact worth of a score that is in the field. */
  valueOf: (score: number) => Fraction;
  datum?: number;
}

/** Set up for one pool of sections, whose fullest board fixes the top. */
export interface ScoringMethod {
  /** In points. Null at IMPs. */
  top: number | null;
  compare(field: Field): Comparison;
  /** Law 12C2. `usual` is the side's average on its other boards, in points a board. */
  artificial(award: ArtificialAward, usual: Fraction | null): Fraction;
  /** To ticks. */
  round(points: Fraction): number;
}

/** Law 12C2c: a side doing better than average-plus keeps its own rate, and likewise below. */
export function averageAward(
  average: Average,
  standard: Record<Average, Fraction>,
  usual: Fraction | null,
  rules: Rules,
): Fraction {
  const value = standard[average];
  if (average === "A+" && usual?.gt(value)) return usual;
  if (average === "A-" && rules === "ebu" && usual?.lt(value)) return usual;
  return value;
}
