/** A traveler line as a director types it: `4SN+1`, `3nxw-2`, `4h s 10`, `pass`, `-50`, `42`. */
import { type Vulnerability, VULNERABILITY_NAMES } from "@/lib/bridge/board";
import { plainNotation } from "@/lib/bridge/card";
import { isPassOut, parseContract, tricksNeeded, writeContract } from "@/lib/bridge/contract";
import { type TableResult, writeMargin } from "@/lib/bridge/result";
import { isPossibleScore, showScore } from "@/lib/bridge/score";
import type { Seat } from "@/lib/bridge/seat";
import { UserError } from "@/lib/errors/user-error";

export function requirePossibleScore(nsScore: number, vulnerability: Vulnerability): void {
  if (isPossibleScore(nsScore, vulnerability)) return;
  const when = VULNERABILITY_NAMES[vulnerability];
  throw new UserError(`${when}: no contract gives North-South ${showScore(nsScore)}.`);
}

/** Every score ends in 0 and none is under 50, so `42` can only mean 420. */
function readScore(typed: number, vulnerability: Vulnerability): TableResult {
  if (typed === 0) return { kind: "passed" };
  const nsScore = typed % 10 !== 0 || Math.abs(typed) < 50 ? typed * 10 : typed;
  requirePossibleScore(nsScore, vulnerability);
  return { kind: "score", nsScore };
}

// The double may come before or after declarer: 4SXN and 4SNX.
const PLAY = /^([1-7](?:NT|[NSHDC]))(X{0,2})([NESW])?(X{0,2})(=|[+-]\d{1,2}|\d{1,2})?$/;

function readPlay(plain: string): TableResult {
  const [, bid, before = "", declarer, after = "", outcome] = PLAY.exec(plain) ?? [];
  const contract = parseContract(`${bid}${before}${after}`);
  if (!contract) throw new UserError("Type a result such as 4SN+1, 3NXW-2, pass or 420.");
  const name = writeContract(contract);
  if (!declarer) throw new UserError(`Add declarer's seat after the contract, as in ${name}W=.`);
  if (!outcome) throw new UserError("Add the outcome: = if it just made, or such as +1 or -2.");

  const needed = tricksNeeded(contract);
  const isCount = /^\d/.test(outcome);
  const tricks = isCount ? Number(outcome) : needed + Number(outcome.replace("=", "0"));
  if (tricks < 0 || tricks > 13) {
    throw new UserError(`That gives declarer ${tricks} tricks in ${name}, and there are 0 to 13.`);
  }
  // Paper travelers write "made 5" for eleven tricks, so a small bare number could mean either.
  if (isCount && tricks >= contract.level && tricks <= 7 && tricks < needed) {
    const [made, down] = [tricks + 6, tricks].map((count) => writeMargin(contract, count));
    throw new UserError(`Type ${made} for "making ${tricks}", or ${down} for ${tricks} in all.`);
  }
  return { kind: "played", contract, declarer: declarer as Seat, tricks };
}

/** A bare score is North-South's; a minus sign before or after it gives it to East-West. */
export function readTypedResult(typed: string, vulnerability: Vulnerability): TableResult {
  const plain = plainNotation(typed).replace(/[−–—]/g, "-").replace(/[*×]/g, "X");
  if (isPassOut(plain)) return { kind: "passed" };
  if (/^(NP|NOTPLAYED)$/.test(plain)) return { kind: "not-played" };
  if (/^(LP|LATE|LATEPLAY)$/.test(plain)) return { kind: "late-play" };
  if (/^A(V|VE|VG)?[+-]?$/.test(plain)) {
    throw new UserError("An average is a ruling: use this line's Ruling link.");
  }
  const score = /^([+-]?\d{1,4})$/.exec(plain.replace(/^(\d+)-$/, "-$1"));
  return score ? readScore(Number(score[1]), vulnerability) : readPlay(plain);
}

/** The text that `readTypedResult` reads back to the same result, the lead apart. */
export function writeTypedResult(result: TableResult): string {
  switch (result.kind) {
    case "played": {
      const { contract, declarer, tricks } = result;
      return `${writeContract(contract)} ${declarer} ${writeMargin(contract, tricks)}`;
    }
    case "passed":
      return "pass";
    case "score":
      return String(result.nsScore);
    case "not-played":
      return "NP";
    case "late-play":
      return "late";
  }
}
