import type { Vulnerability } from "./board";
import type { Card } from "./card";
import { type Contract, showContract, tricksNeeded } from "./contract";
import { nsScoreOf, showScore } from "./score";
import { type Seat, SEAT_NAMES } from "./seat";

export interface PlayedResult {
  kind: "played";
  contract: Contract;
  declarer: Seat;
  /** Declarer's tricks as won at the table, never including a revoke transfer. */
  tricks: number;
  lead?: Card;
}

/** What happened at one table on one board. "Not yet entered" is the absence of a result. */
export type TableResult =
  | PlayedResult
  | { kind: "passed" }
  | { kind: "score"; nsScore: number }
  | { kind: "not-played" }
  | { kind: "late-play" };

/** North-South's score, or null where the board has not been played. */
export function resultScore(result: TableResult, vulnerability: Vulnerability): number | null {
  switch (result.kind) {
    case "played":
      return nsScoreOf(result, vulnerability);
    case "passed":
      return 0;
    case "score":
      return result.nsScore;
    case "not-played":
    case "late-play":
      return null;
  }
}

/** `=`, `+1` or `-2`. */
export function writeMargin(contract: Contract, tricks: number): string {
  const margin = tricks - tricksNeeded(contract);
  if (margin === 0) return "=";
  return margin > 0 ? `+${margin}` : String(margin);
}

export function countTricks(tricks: number): string {
  return tricks === 1 ? "1 trick" : `${tricks} tricks`;
}

/** Short, for a table cell: `4♠ N +1`. */
export function showResult(result: TableResult): string {
  switch (result.kind) {
    case "played": {
      const margin = writeMargin(result.contract, result.tricks).replace("-", "−");
      return `${showContract(result.contract)} ${result.declarer} ${margin}`;
    }
    case "passed":
      return "Passed out";
    case "score":
      return showScore(result.nsScore);
    case "not-played":
      return "Not played";
    case "late-play":
      return "Late play";
  }
}

/** In full: `4♠ by South, 9 tricks`. */
export function describeResult(result: TableResult): string {
  if (result.kind !== "played") return showResult(result);
  const { contract, declarer, tricks } = result;
  return `${showContract(contract)} by ${SEAT_NAMES[declarer]}, ${countTricks(tricks)}`;
}
