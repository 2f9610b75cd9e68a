import type { Vulnerability } from "@/lib/bridge/board";
import { STRAIN_NAMES, tricksNeeded } from "@/lib/bridge/contract";
import { countTricks, resultScore, type TableResult } from "@/lib/bridge/result";
import { SEAT_NAMES, SIDE_NAMES } from "@/lib/bridge/seat";

const NUMBERS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen".split(" ");
const RISKS = { "": "", X: " doubled", XX: " redoubled" };

function outcomeInWords(margin: number): string {
  if (margin === 0) return "Just made";
  if (margin < 0) return `Down ${NUMBERS[-margin]}`;
  return `Made with ${NUMBERS[margin]} ${margin === 1 ? "overtrick" : "overtricks"}`;
}

/** A result in sentences with no symbols, for the opponents to check. */
export function readBack(result: TableResult, vulnerability: Vulnerability): string[] {
  if (result.kind !== "played") return ["Passed out.", "No score to either side."];
  const { contract, declarer, tricks } = result;
  const strain = STRAIN_NAMES[contract.strain].replace(contract.level === 1 ? /s$/ : /$/, "");
  const bid = `${NUMBERS[contract.level]} ${strain}${RISKS[contract.risk]}`;
  const score = resultScore(result, vulnerability) ?? 0;
  return [
    `${SEAT_NAMES[declarer]} played ${bid}.`,
    `${outcomeInWords(tricks - tricksNeeded(contract))}: ${countTricks(tricks)}.`,
    `${Math.abs(score)} to ${SIDE_NAMES[score > 0 ? "NS" : "EW"]}.`,
  ];
}
