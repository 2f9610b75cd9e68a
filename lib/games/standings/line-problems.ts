/** What the director should look at before publishing. */
import type { LineOutcome } from "../line-outcome";
import type { Line } from "../record";
import type { Problem } from "../scored";

/** `nsLabel` and `ewLabel` are the contestants' labels. Null when the line is in order. */
export function lineProblem(
  line: Line,
  { status, misfit }: LineOutcome,
  nsLabel: string,
  ewLabel: string,
): Problem | null {
  if (!misfit && status !== "missing" && status !== "late-play") return null;
  const at = { seating: line.id, board: line.board };
  const location = `Board ${line.board}, ${nsLabel} against ${ewLabel}`;
  if (misfit) return { kind: "ruling-does-not-fit", ...at, message: `${location}: ${misfit}.` };
  return status === "late-play"
    ? { kind: "late-play", ...at, message: `${location}: the late play has no result yet.` }
    : { kind: "missing", ...at, message: `${location}: no result yet.` };
}

export function playedTwice(line: Line, label: string): Problem {
  return {
    kind: "played-twice",
    seating: line.id,
    board: line.board,
    message: `Board ${line.board}: pair ${label} has more than one result.`,
  };
}
