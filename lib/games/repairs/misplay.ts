/** Law 15B: a board played by a pair that was not due to play it then. */
import type { Average } from "@/lib/bridge/adjustment";
import type { Side } from "@/lib/bridge/seat";
import { AVERAGE_NAMES } from "@/lib/bridge/award-words";
import type { Line } from "../record";
import { seats, sideIn, sittingsOf } from "../sittings";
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

/** Those of its two pairs that had a score on the board already. The second one cannot stand. */
export function playedBefore(
  editor: PlanEditor,
  { board, ns, ew }: Misplay,
  all: Misplay[],
): string[] {
  const earlier = editor.lines.filter(
    (line) =>
      line.board === board && hasScore(line) && !all.some((each) => each.line.id === line.id),
  );
  return [ns, ew].filter((pair) => earlier.some((line) => seats(line, pair)));
}

interface Deprived {
  pair: string;
  side: Side;
  section: string;
  board: number;
}

/** Records who really played what, and takes the meetings that now clash off the schedule. */
export function recordMisplays(editor: PlanEditor, misplays: Misplay[]): Line[] {
  const moved = new Set(misplays.map(({ line }) => line.id));
  const clashes = editor.lines.filter(
    (line) =>
      !moved.has(line.id) &&
      counts(line) &&
      misplays.some(
        ({ board, ns, ew }) => line.board === board && (seats(line, ns) || seats(line, ew)),
      ),
  );
  for (const { line, ...played } of misplays) {
    requireFitsBoard(line, played.board);
    editor.change(line.id, played);
  }
  for (const line of clashes) editor.drop(line);
  for (const sitting of sittingsOf(clashes)) {
    const { round, seatings } = sitting;
    const where = `Round ${round}, table ${editor.tableNumber(sitting)}`;
    editor.say(`${where}: ${versus(editor, sitting)} must not play ${boardsOf(seatings)}.`);
  }
  return clashes;
}

/**
 * Law 15B3. The pairs left without a board are set against each other on it, at no table, so that
 * its traveler keeps the length it would have had and the top does not change.
 */
export function compensate(
  editor: PlanEditor,
  ask: Interview,
  lost: Line[],
  atFault: string[],
): void {
  const deprived = lost
    .flatMap((line) =>
      [line.ns, line.ew].map((pair): Deprived => {
        return { pair, side: sideIn(line, pair), section: line.section, board: line.board };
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

  const averageOf = ({ pair }: Deprived): Average => (atFault.includes(pair) ? "A-" : "A+");
  const scored = new Set<Deprived>();
  for (const board of new Set(averaged ? deprived.map((each) => each.board) : [])) {
    const waiting = deprived.filter((each) => each.board === board);
    waiting.sort((a, b) => Number(a.side === "EW") - Number(b.side === "EW"));
    while (waiting.length >= 2) {
      const [ns, ew] = [waiting.shift(), waiting.pop()] as [Deprived, Deprived];
      const { section } = ns;
      const line = editor.add({
        board,
        section,
        round: null,
        table: null,
        ns: ns.pair,
        ew: ew.pair,
      });
      const reason = "Neither pair could play this board, after a mistake in the movement.";
      editor.rule(line, { ns: averageOf(ns), ew: averageOf(ew) }, reason);
      scored.add(ns).add(ew);
    }
  }
  for (const pair of new Set(deprived.map((each) => each.pair))) {
    const own = deprived.filter((each) => each.pair === pair);
    const given = own.filter((each) => scored.has(each));
    const left = own.filter((each) => !scored.has(each));
    const name = `Pair ${editor.label(pair)}`;
    if (given[0])
      editor.say(`${name} gets ${AVERAGE_NAMES[averageOf(given[0])]} on ${boardsOf(given)}.`);
    if (left[0]) {
      const why = averaged ? ", because an average needs a second pair without the board" : "";
      editor.say(`${name} has no score on ${boardsOf(left)}${why}.`);
    }
  }
}
