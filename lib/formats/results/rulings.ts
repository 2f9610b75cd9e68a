import type { Adjustment, Award } from "@/lib/bridge/adjustment";
import type { AppliedRuling } from "@/lib/games/record";

/** Shared by every ordinary line of a large field, and frozen so that nobody adds to it. */
const NO_RULINGS: AppliedRuling[] = [];
Object.freeze(NO_RULINGS);

function lawOfAward(award: Award): string[] {
  if (award.kind === "scores") return [award.scores.length > 1 ? "12C1c" : "12C1a"];
  if (award.kind === "self-inflicted") return ["12C1e"];
  return award.kind === "table" ? [] : ["12C2a"];
}

/** A file gives the outcome and not the reason, so only the Law that allows the outcome is cited. */
function lawsOf(adjustment: Adjustment): string[] {
  switch (adjustment.kind) {
    case "transfer":
      return ["64A"];
    case "assigned":
      return [...new Set([...lawOfAward(adjustment.ns), ...lawOfAward(adjustment.ew)])];
    case "fouled":
      return ["87B"];
    case "penalty":
      return ["90A"];
    case "unranked":
      return ["91"];
    case "not-played":
      return [];
  }
}

/** One ruling for each adjustment, so that the director can withdraw one and keep another. */
export function rulingsFromFile(adjustments: Adjustment[]): AppliedRuling[] {
  if (adjustments.length === 0) return NO_RULINGS;
  return adjustments.map((adjustment) => ({
    laws: lawsOf(adjustment),
    adjustments: [adjustment],
  }));
}
