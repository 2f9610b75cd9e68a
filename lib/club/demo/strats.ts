import type { Plan } from "@/lib/games/plan";
import { holdingOf, suggestStrats } from "@/lib/scoring/strats";

/** Gives a demo game the strats that its director would be offered. */
export function stratify(plan: Plan): Plan {
  const holdings = plan.contestants.map(({ players }) => holdingOf(players, "average"));
  const strats = suggestStrats(holdings);
  return { ...plan, settings: { ...plan.settings, strats, stratBy: "average" } };
}
