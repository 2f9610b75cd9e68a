import { nameRuns } from "@/lib/movement/wording";
import type { Line } from "../record";
import { sideIn, sittingsOf } from "../sittings";
import { isSettled } from "../line-state";
import { averages, counts, type PlanEditor, seatingOf } from "./plan-editor";
import type { Interview } from "./interview";
import { compensate, type Misplay, playedBefore, recordMisplays } from "./misplay";
import { askBoards, askMeeting, boardsOf, type Meeting, settleUnplayed, versus } from "./questions";
import type { Repair } from "./repair";

function askBoardsPlayed(
  editor: PlanEditor,
  ask: Interview,
  meeting: Meeting,
  count: number,
): number[] {
  const sets =
    count === 1
      ? editor.lines.map(({ board }) => [board])
      : sittingsOf(editor.lines).map(({ boards }) => boards);
  const others = sets
    .filter((set) => set.length === count && !set.some((board) => meeting.boards.includes(board)))
    .sort((a, b) => (a[0] ?? 0) - (b[0] ?? 0));
  const choices = [...new Map(others.map((set) => [set.join("-"), set]))].map(([value, means]) => {
    return { value, label: nameRuns("Board", means), means };
  });
  return ask.choose("played", "What did they play instead?", choices);
}

/** The pair that was new to the board has now seen it, so it cannot play it when it comes round. */
function cancel(editor: PlanEditor, misplay: Misplay, repeaters: string[]): void {
  const { board, ns, ew } = misplay;
  const who = repeaters.map((pair) => `pair ${editor.label(pair)}`).join(" and ");
  editor.say(`Board ${board} is canceled at this table: ${who} had played it (Law 15B1).`);
  for (const pair of [ns, ew].filter((each) => !repeaters.includes(each))) {
    const later = editor.linesOf(pair).find((line) => line.board === board && !isSettled(line));
    if (!later) continue;
    editor.rule(later, averages(sideIn(later, pair), "A", "A+"), "One pair had seen this board.");
    editor.say(
      `${versus(editor, later)} must not play board ${board}. Pair ${editor.label(pair)} gets average, and its opponents average-plus.`,
    );
  }
}

export const wrongBoards: Repair = {
  kind: "wrong-boards",
  title: "A table played the wrong boards",
  when: "The right pairs met, on boards meant for another round.",
  run(editor, ask) {
    const meeting = askMeeting(editor, ask, editor.lines.filter(counts));
    const due = askBoards(ask, meeting);
    const played = askBoardsPlayed(editor, ask, meeting, due.length);
    const misplays = due.map((line, index): Misplay => {
      return { line, board: played[index] ?? 0, ns: line.ns, ew: line.ew };
    });
    const standing = misplays.filter((each) => playedBefore(editor, each, misplays).length === 0);
    const canceled = misplays.filter((each) => !standing.includes(each));
    for (const each of canceled) cancel(editor, each, playedBefore(editor, each, misplays));
    if (standing.length > 0) {
      editor.say(
        `${versus(editor, meeting)} keep their result on ${boardsOf(standing)} (Law 15B2). Anything entered under ${boardsOf(standing.map(({ line }) => line))} moves there.`,
      );
    }
    const clashes = recordMisplays(editor, standing);
    const unplayed: Line[] = [
      ...standing.map(({ line }) => editor.add({ ...seatingOf(line), id: undefined })),
      ...canceled.map(({ line }) => line),
    ];
    settleUnplayed(editor, ask, unplayed, "The table played another board by mistake.");
    compensate(editor, ask, clashes, []);
    return `Recorded that ${versus(editor, meeting)} played ${nameRuns("board", played)} in place of ${boardsOf(due)}`;
  },
};
