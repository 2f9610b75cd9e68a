/** Law 15B: a board played by a pair that was not due to play it then. */
import type { Average } from "@/lib/bridge/adjustment";
import type { Side } from "@/lib/bridge/seat";
import { AVERAGE_NAMES } from "@/lib/bridge/award-words";
import { isCalledOff } from "../line-state";
import type { Line } from "../record";
import { isFor, seats, sideIn, sittingsOf } from "../sittings";
import { counts, type PlanEditor, hasScore } from "./plan-editor";
import type { Interview } from "./interview";
import { boardsOf, versus } from "./questions";
import { requireFitsBoard } from "./soundness";

/** What really happened at a seating. */
export interface Misplay {
  line: Line;
  board: number;
  ns: string;
  ew: string;
}

/** Those of its two pairs that had played the board already. The second score cannot stand. */
export function playedBefore(
  editor: PlanEditor,
  { board, ns, ew }: Misplay,
  all: Misplay[],
): string[] {
  const earlier = editor.lines.filter(
    (line) =>
      line.board === board &&
      hasScore(line) &&
      !isCalledOff(line) &&
      !all.some((each) => each.line.id === line.id),
  );
  return [ns, ew].filter((pair) => earlier.some((line) => seats(line, pair)));
}

interface Deprived {
  pair: string;
  side: Side;
  board: number;
  /** The meeting it lost. */
  line: Line;
}

/** Records who really played what, and takes the meetings that now clash off the schedule. */
export function recordMisplays(editor: PlanEditor, misplays: Misplay[]): Line[] {
  const moved = new Set(misplays.map(({ line }) => line.id));
  const clashes = editor.lines.filter(
    (line) =>
      !moved.has(line.id) &&
      counts(line) &&
      misplays.some(
        ({ board, ns, ew }) => line.board === board && (isFor(line, ns) || isFor(line, ew)),
      ),
  );
  for (const { line, ...played } of misplays) {
    requireFitsBoard(line, played.board);
    editor.change(line.id, played);
  }
  for (const line of clashes) {
    const hasPlayed = (pair: string): boolean =>
      misplays.some((each) => each.board === line.board && seats(each, pair));
    if (line.lostIn) editor.takeBack(line, hasPlayed);
    else editor.drop(line);
  }
  for (const sitting of sittingsOf(clashes)) {
    const { round, seatings } = sitting;
    const where = `Round ${round}, table ${editor.tableNumber(sitting)}`;
    editor.say(`${where}: ${versus(editor, sitting)} must not play ${boardsOf(seatings)}.`);
  }
  return clashes;
}

/**
 * Law 15B3. The pairs left without a board are set against each other on it, at no table, so that
 * its traveler keeps the length it would have had and the top does not change. A pair left
 * over gets a line to itself, which names the opponents it lost but scores nothing for them.
 */
export function compensate(
  editor: PlanEditor,
  ask: Interview,
  lost: Line[],
  atFault: string[],
): void {
  const deprived = lost
    .flatMap((line) =>
      [line.ns, line.ew]
        .filter((pair) => isFor(line, pair))
        .map((pair): Deprived => {
          return { pair, side: sideIn(line, pair), board: line.board, line };
        }),
    )
    .filter(({ pair, board }) => !editor.holds(pair, board));
  if (deprived.length === 0) return;
  const averaged = ask.choose(
    "deprived",
    "What do the pairs who lose a board get?",
    [
      {
        value: "averages",
        label: "Averages",
        detail: "Average-plus, or average-minus for a pair that sat at the wrong table.",
        means: true,
      },
      {
        value: "none",
        label: "No score",
        detail: "They are ranked on their other boards.",
        means: false,
      },
    ],
    "averages",
  );

  const roundOf = ({ line }: Deprived): number => line.round ?? 0;
  const averageOf = (each: Deprived): Average =>
    atFault.includes(each.pair) || editor.hasLeft(each.pair, roundOf(each)) ? "A-" : "A+";
  for (const board of new Set(averaged ? deprived.map((each) => each.board) : [])) {
    const waiting = deprived.filter((each) => each.board === board);
    waiting.sort((a, b) => Number(a.side === "EW") - Number(b.side === "EW"));
    for (let first = waiting.shift(); first; first = waiting.shift()) {
      const second = waiting.pop();
      const [ns, ew] = second || first.side === "NS" ? [first, second] : [undefined, first];
      const line = editor.add({
        board,
        section: first.line.section,
        round: null,
        table: null,
        ns: ns?.pair ?? first.line.ns,
        ew: ew?.pair ?? first.line.ew,
        lostIn: { ...(ns && { ns: roundOf(ns) }), ...(ew && { ew: roundOf(ew) }) },
      });
      const who = second ? "Neither pair could" : "One pair could not";
      editor.rule(
        line,
        { ns: ns ? averageOf(ns) : "A", ew: ew ? averageOf(ew) : "A" },
        `${who} play this board, after a mistake in the movement.`,
      );
    }
  }
  for (const pair of new Set(deprived.map((each) => each.pair))) {
    const own = deprived.filter((each) => each.pair === pair);
    const gets = averaged && own[0] ? `gets ${AVERAGE_NAMES[averageOf(own[0])]}` : "has no score";
    editor.say(`Pair ${editor.label(pair)} ${gets} on ${boardsOf(own)}.`);
  }
}
