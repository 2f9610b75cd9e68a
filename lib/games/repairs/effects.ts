/** What a repair does to results and standings, for its preview. */
import { showResult } from "@/lib/bridge/result";
import { AVERAGE_NAMES } from "@/lib/bridge/award-words";
import { SIDE_NAMES } from "@/lib/bridge/seat";
import { showFinish } from "../figures";
import { lineOutcome } from "../line-outcome";
import { contestantsById } from "../names";
import type { GameRecord, Line } from "../record";
import { scorePairs } from "../standings/score-pairs";
import { isUsed } from "./plan-editor";

export interface ResultChange {
  id: string;
  /** Null for a line that had nothing on it. */
  before: string | null;
  after: string;
}

export interface StandingChange {
  pair: string;
  before: string;
  after: string;
}

function scoreInWords(line: Line, visible: boolean): string {
  const { status, ns, ew } = lineOutcome(line);
  if (status === "not-played") return "not played";
  if (status === "late-play") return "late play";
  if (!visible) return "hidden until you have played it";
  if (ns?.kind === "average" && ew?.kind === "average") {
    return `${AVERAGE_NAMES[ns.average]} and ${AVERAGE_NAMES[ew.average]}`;
  }
  const single = ns && ew ? null : (ns ?? ew);
  if (single?.kind === "average") {
    return `${AVERAGE_NAMES[single.average]} for ${SIDE_NAMES[ns ? "NS" : "EW"]} only`;
  }
  return line.result ? showResult(line.result) : "adjusted";
}

/** A result that moves between boards is shown only to someone who may see both. */
export function resultChanges(
  before: GameRecord,
  after: GameRecord,
  maySee: (board: number) => boolean,
): ResultChange[] {
  const pairs = contestantsById([...before.contestants, ...after.contestants]);
  const earlier = new Map(before.lines.filter(isUsed).map((line) => [line.id, line]));
  return after.lines
    .filter(isUsed)
    .toSorted((a, b) => a.board - b.board)
    .flatMap((line) => {
      const was = earlier.get(line.id);
      const visible = maySee(line.board) && maySee(was?.board ?? line.board);
      const describe = (each: Line): string =>
        `Board ${each.board}, ${pairs.get(each.ns)?.label} v ${pairs.get(each.ew)?.label}: ${scoreInWords(each, visible)}`;
      const change = { id: line.id, before: was ? describe(was) : null, after: describe(line) };
      return change.before === change.after ? [] : change;
    });
}

export function standingChanges(before: GameRecord, after: GameRecord): StandingChange[] {
  const pairs = contestantsById(after.contestants);
  const earlier = new Map(scorePairs(before).standings.map((row) => [row.contestant, row]));
  return scorePairs(after)
    .standings.map((row) => ({
      pair: pairs.get(row.contestant)?.label ?? "",
      before: showFinish(earlier.get(row.contestant)),
      after: showFinish(row),
    }))
    .filter((change) => change.before !== change.after);
}
