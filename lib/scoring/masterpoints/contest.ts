/** One ranking that can pay: a strat within a section and direction, or a strat overall. */
import type { MasterpointTable } from "./table";

export interface Contest {
  scope: "section" | "overall";
  /** The strat's upper masterpoint limit. Null is open. */
  limit: number | null;
  /** The pairs or teams ranked. In a Mitchell's top strat a half table counts for both ways. */
  size: number;
  /** In one direction of a two-winner game, and in a team game, each entrant is a table. */
  tables: number;
  /** The strat's pairs in the whole section, both ways. For an overall, twice the teams. */
  pairs: number;
  /** Tables of a limited game played alongside. They raise the award but pay no more places. */
  concurrentTables: number;
}

/** How many places count. */
export function depthOf(contest: Contest, { constants }: MasterpointTable): number {
  const { scope, size, tables, pairs } = contest;
  const enoughPairs = pairs >= constants["game.fewest"].value;
  if (scope === "overall") {
    if (!enoughPairs) return 0;
    const steps = [
      "overall.tables3",
      "overall.tables4",
      "overall.tables5",
      "overall.tables6",
    ] as const;
    return 2 + steps.filter((key) => tables >= constants[key].value).length;
  }
  // Two pairs one way still place if the other direction fills the strat.
  if (size < constants["section.fewest"].value && !enoughPairs) return 0;
  return Math.round(size * constants["section.depth"].value + 1e-7);
}
