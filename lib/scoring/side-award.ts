/** What one side is given on one board, once the table result and every ruling are combined. */
import type { Award } from "@/lib/bridge/adjustment";

/** Scores are from North-South's side, whichever side holds the award. */
export type SideAward = ComparedAward | ArtificialAward;

/** A bridge result, valued by comparing it with the other tables. */
export type ComparedAward =
  | Extract<Award, { kind: "scores" }>
  | (Extract<Award, { kind: "self-inflicted" }> & { tableScore: number });

/** A share of the top that does not depend on the other tables. */
export type ArtificialAward = Extract<Award, { kind: "average" | "percent" }>;

export function isArtificial(award: SideAward): award is ArtificialAward {
  return award.kind === "average" || award.kind === "percent";
}

/** The award's one score, or null if it is weighted, artificial or partly self-inflicted. */
export function singleScore(award: SideAward | null): number | null {
  if (award?.kind !== "scores") return null;
  const first = award.scores[0];
  return first && award.scores.every(({ nsScore }) => nsScore === first.nsScore)
    ? first.nsScore
    : null;
}
