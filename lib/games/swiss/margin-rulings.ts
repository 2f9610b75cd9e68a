/**
 * A margin has no boards for a ruling to change, so the director must allow for the ruling in it.
 * A match notes which rulings its margin allows for, and any difference from that is a problem.
 */
import { canonicalJson } from "@/lib/equality/deep-equal";
import type { Match } from "../plan";
import type { AppliedRuling, Line } from "../record";

/** A penalty is charged whatever the margin. A ruling with no adjustment may have set the result. */
export function bearsOnMargin(
  { result }: Pick<Line, "result">,
  { adjustments }: Pick<AppliedRuling, "adjustments">,
): boolean {
  if (adjustments.length === 0) return result !== null;
  return adjustments.some(({ kind }) => kind !== "penalty");
}

/** FNV-1a. A plan goes to playing directors, so it must not spell out a board's score. */
function fingerprint(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return hash >>> 0;
}

/** By seating id, a mark that changes whenever the effect of the rulings there does. */
export function rulingMarks(lines: Line[]): Record<string, number> {
  const marks = lines.flatMap((line): [string, number][] => {
    const rulings = line.rulings.filter((ruling) => bearsOnMargin(line, ruling));
    if (rulings.length === 0) return [];
    const adjustments = rulings.flatMap((ruling) => ruling.adjustments);
    const effect = [line.result, adjustments.filter(({ kind }) => kind !== "penalty")];
    return [[line.id, fingerprint(canonicalJson(effect))]];
  });
  return Object.fromEntries(marks);
}

/** The boards with a ruling made, changed or withdrawn since the director last gave the margin. */
export function boardsNotInMargin({ marginAllowsFor = {} }: Match, lines: Line[]): number[] {
  const marks = rulingMarks(lines);
  const differing = lines.filter(({ id }) => marks[id] !== marginAllowsFor[id]);
  return [...new Set(differing.map(({ board }) => board))].sort((a, b) => a - b);
}
