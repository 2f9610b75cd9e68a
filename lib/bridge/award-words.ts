/** An adjusted score in words, the same in a ruling and on a traveler. */
import type { Average, Award, WeightedScore } from "./adjustment";
import { describeResult } from "./result";
import { showScore } from "./score";

export const AVERAGE_NAMES: Record<Average, string> = {
  "A+": "average-plus",
  A: "average",
  "A-": "average-minus",
};

/** `30%` where that is exact, otherwise `1/3`. */
function showWeight(weight: string): string {
  const [numerator = 1, denominator = 1] = weight.split("/").map(Number);
  const tenthsOfPercent = (1000 * numerator) / denominator;
  return Number.isInteger(tenthsOfPercent) ? `${tenthsOfPercent / 10}%` : weight;
}

function describeScore({ nsScore, play }: WeightedScore): string {
  return play ? `${showScore(nsScore)} (${describeResult(play)})` : showScore(nsScore);
}

function joinWithAnd(parts: string[]): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`;
}

export function describeScores(scores: WeightedScore[]): string {
  if (scores.length === 1) return scores.map(describeScore).join("");
  return joinWithAnd(
    scores.map((score) => `${showWeight(score.weight)} of ${describeScore(score)}`),
  );
}

/** One side's award as a phrase: `30% of +650 and 70% of −100`, `average-plus`. */
export function describeAward(award: Award): string {
  switch (award.kind) {
    case "scores":
      return describeScores(award.scores);
    case "average":
      return AVERAGE_NAMES[award.average];
    case "percent":
      return `${award.percent}%`;
    case "table":
      return "the table result";
    case "self-inflicted":
      return (
        "the table result, plus any damage from the infraction itself " +
        `(${showScore(award.withoutInfraction)} without it, ` +
        `${showScore(award.withoutOwnError)} with it but without their own error)`
      );
  }
}
