import { askBoards, askMeeting, boardsOf, versus } from "./questions";
import type { Repair } from "./repair";

export const wrongDirection: Repair = {
  kind: "wrong-direction",
  title: "Played in the wrong direction",
  when: "North-South held the East-West cards, for a board or a round.",
  run(editor, ask) {
    const meeting = askMeeting(editor, ask);
    const lines = askBoards(ask, meeting);
    for (const { id, ns, ew } of lines) editor.change(id, { ns: ew, ew: ns });
    for (const ns of new Set(lines.map((line) => line.ew))) {
      const turned = boardsOf(lines.filter((line) => line.ew === ns));
      editor.say(`On ${turned}, pair ${editor.label(ns)} is credited with the North-South cards.`);
    }
    editor.say("Results stand as entered. Check that declarer is the hand as marked on the board.");
    return `Swapped directions on ${boardsOf(lines)}, ${versus(editor, meeting)}`;
  },
};
