/**
 * What has become of one board at one table. A director can settle a board rounds before it comes
 * up, so only a played board says where a table has got to, or who has seen the cards.
 */
import type { TableResult } from "@/lib/bridge/result";
import { isArtificial } from "@/lib/scoring/side-award";
import { lineOutcome } from "./line-outcome";
import type { Line } from "./record";

/** A late play or a board not played. It gives nothing away, so any phone may be told. */
export function isUnplayed(result: TableResult | null): boolean {
  return result?.kind === "late-play" || result?.kind === "not-played";
}

/** The table's own result is in, whatever a ruling then made of it. */
export function isPlayed({ result }: Pick<Line, "result">): boolean {
  return result !== null && !isUnplayed(result);
}

/** It needs no result: it was played, or the director has said what it is worth. */
export function isSettled(line: Line): boolean {
  if (line.result !== null && line.result.kind !== "late-play") return true;
  return line.rulings.some(({ adjustments }) =>
    adjustments.some(({ kind }) => kind === "assigned" || kind === "not-played"),
  );
}

/** Settled with no bridge played: it has averages, or counts for nobody. */
export function isCalledOff(line: Line): boolean {
  if (isPlayed(line) || !isSettled(line)) return false;
  const { ns, ew } = lineOutcome(line);
  return [ns, ew].every((award) => award === null || isArtificial(award));
}

/** Nothing is left to do in its round: it is settled, or put off for a late play. */
export function isDone(line: Line): boolean {
  return line.result !== null || isSettled(line);
}

export function awaitsLatePlay(line: Line): boolean {
  return line.result?.kind === "late-play" && !isSettled(line);
}

/** The last round in which one of these boards was played, or 0. */
export function lastRoundBegun(lines: Line[]): number {
  return lines.reduce((last, line) => (isPlayed(line) ? Math.max(last, line.round ?? 0) : last), 0);
}
