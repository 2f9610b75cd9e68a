/** How scoring choices and figures are put to people. */
import type { Method, RuleSet } from "./plan";

export const METHOD_NAMES: Record<Method, string> = {
  matchpoints: "Matchpoints",
  butler: "Butler IMPs",
  "cross-imps": "Cross-IMPs",
  teams: "Teams",
};

export const RULE_SET_NAMES: Record<RuleSet, string> = {
  acbl: "ACBL rules",
  ebu: "EBU rules",
};
