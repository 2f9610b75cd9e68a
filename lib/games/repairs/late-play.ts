import { UserError } from "@/lib/errors/user-error";
import { isSettled } from "../line-state";
import { askBoards, askMeeting, boardsOf, settleUnplayed, versus } from "./questions";
import type { Repair } from "./repair";

export const latePlay: Repair = {
  kind: "late-play",
  title: "A table ran out of time",
  when: "Put a board off for a late play, or give averages for it.",
  run(editor, ask) {
    const open = editor.lines.filter((line) => !isSettled(line));
    if (open.length === 0) throw new UserError("Every board already has a result.");
    const meeting = askMeeting(editor, ask, open);
    const lines = askBoards(ask, meeting);
    settleUnplayed(editor, ask, lines, "There was no time to play this board.");
    const boards = `${boardsOf(lines)}, ${versus(editor, meeting)}`;
    return editor.results.size > 0 ? `Put off ${boards}, for a late play` : `Took away ${boards}`;
  },
};
