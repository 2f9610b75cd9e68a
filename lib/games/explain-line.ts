/** Says in plain words what the rulings on a line did to its score. */
import { type Adjustment, type Award, describePenaltySize } from "@/lib/bridge/adjustment";
import { describeAward } from "@/lib/bridge/award-words";
import { describeResult } from "@/lib/bridge/result";
import { showScore } from "@/lib/bridge/score";
import { SIDE_NAMES } from "@/lib/bridge/seat";
import {
  absentSide,
  lineOutcome,
  type Penalty,
  replacesScore,
  type RuledLine,
} from "./line-outcome";
import type { AppliedRuling } from "./record";

function cite(laws: string[]): string {
  const distinct = [...new Set(laws)];
  if (distinct.length === 0) return "";
  return ` (${distinct.length === 1 ? "Law" : "Laws"} ${distinct.join(", ")})`;
}

function describeAssigned(line: RuledLine, ns: Award, ew: Award, laws: string[]): string {
  const [forNs, forEw] = [describeAward(ns), describeAward(ew)];
  const absent = absentSide(line);
  if (absent) {
    const only = absent === "ew" ? `${forNs} for North-South` : `${forEw} for East-West`;
    return `Adjusted score${cite(laws)}: ${only} only, who lost this board`;
  }
  if (ns.kind === "scores" && forNs === forEw) {
    return `${ns.scores.length > 1 ? "Weighted" : "Adjusted"} score${cite(laws)}: ${forNs}`;
  }
  if (forNs === forEw) return `Adjusted score${cite(laws)}: ${forNs} for both sides`;
  const sides = `for North-South, ${forNs}; for East-West, ${forEw}`;
  if (ns.kind !== "scores" && ew.kind !== "scores") return `Adjusted score${cite(laws)}: ${sides}`;
  return `Split score${cite(laws)}, shown from North-South's side: ${sides}`;
}

function describePenalty({ side, amount, unit }: Penalty, laws: string[]): string {
  const cost = describePenaltySize(Math.abs(amount), unit);
  return amount < 0
    ? `${SIDE_NAMES[side]} credited ${cost}${cite(laws)}`
    : `${SIDE_NAMES[side]} penalized ${cost}${cite(laws)}`;
}

function describeTableResult(line: RuledLine): string | null {
  const { result } = line;
  const transfers = line.rulings
    .map((ruling) => ({
      ...ruling,
      adjustments: ruling.adjustments.filter(({ kind }) => kind === "transfer"),
    }))
    .filter(({ adjustments }) => adjustments.length > 0);
  const { tableScore, transfer } = lineOutcome({ ...line, rulings: transfers });
  if (!result || tableScore === null) return null;
  if (result.kind === "score") return `Table score ${showScore(tableScore)}`;
  if (result.kind === "passed") return describeResult(result);

  const moved =
    transfer === 0 ? "" : ` ${transfer > 0 ? "+" : "−"} ${Math.abs(transfer)} transferred`;
  const laws = cite(transfers.flatMap((ruling) => ruling.laws));
  return `${describeResult(result)}${moved}${laws}: ${showScore(tableScore)}`;
}

function describeRuling(
  line: RuledLine,
  ruling: AppliedRuling,
  standing: Adjustment | undefined,
): string[] {
  const { adjustments, laws } = ruling;
  if (adjustments.length === 0) return [`The director's ruling${cite(laws)} changed no score`];
  return adjustments.flatMap((adjustment) => {
    if (replacesScore(adjustment) && adjustment !== standing) {
      return `An earlier adjusted score${cite(laws)} is overridden`;
    }
    switch (adjustment.kind) {
      case "transfer":
        return [];
      case "assigned":
        return describeAssigned(line, adjustment.ns, adjustment.ew, laws);
      case "not-played":
        return `Not played${cite(laws)}: the board counts for neither side`;
      case "fouled":
        return `Fouled board${cite(laws)}: compared only with tables that played the same cards`;
      case "unranked":
        return `${SIDE_NAMES[adjustment.side]} are not ranked in this game${cite(laws)}`;
      case "penalty":
        return describePenalty(adjustment, laws);
    }
  });
}

/**
 * `4♠ by South, 9 tricks + 2 transferred (Law 64A1): +450`, with a further sentence for each
 * other adjustment. Null for a line with no ruling.
 */
export function explainLine(line: RuledLine): string | null {
  if (line.rulings.length === 0) return null;
  const standing = line.rulings.flatMap((ruling) => ruling.adjustments).findLast(replacesScore);
  const { misfit } = lineOutcome(line);
  const sentences = [
    describeTableResult(line),
    ...line.rulings.flatMap((ruling) => describeRuling(line, ruling, standing)),
    misfit && `The director has yet to settle this: ${misfit}`,
  ];
  return sentences.filter(Boolean).join(". ");
}
