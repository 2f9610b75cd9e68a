import { AVERAGE_NAMES } from "@/lib/bridge/award-words";
import type { Line } from "../record";
import { opponentIn, sideIn } from "../sittings";
import { isSettled } from "../line-state";
import { averages, counts } from "./plan-editor";
import { compensate, type Misplay, playedBefore, recordMisplays } from "./misplay";
import {
  askBoards,
  askMeeting,
  boardsOf,
  pairChoice,
  pairsInPlay,
  settleUnplayed,
} from "./questions";
import type { Repair } from "./repair";

function inPlaceOf(absent: string, present: string, lines: Line[]): Misplay[] {
  return lines.map((line) => {
    const [ns, ew] = line.ns === absent ? [present, line.ew] : [line.ns, present];
    return { line, board: line.board, ns, ew };
  });
}

export const wrongTable: Repair = {
  kind: "wrong-table",
  title: "A pair sat at the wrong table",
  when: "They played in another pair's place, or two pairs traded places.",
  run(editor, ask) {
    const meeting = askMeeting(editor, ask, editor.lines.filter(counts));
    const lines = askBoards(ask, meeting);
    const isDue = ({ id }: { id: string }): boolean => id === meeting.ns || id === meeting.ew;
    const due = editor.contestants.filter(isDue).map(pairChoice);
    const absent = ask.choose("absent", "Which pair was not there?", due, meeting.ew).id;
    const others = pairsInPlay(editor).filter((pair) => !isDue(pair));
    const present = ask.choose("present", "Who played in their place?", others.map(pairChoice)).id;

    const round = lines[0]?.round ?? null;
    const elsewhere = editor
      .linesOf(present)
      .filter((line) => round !== null && line.round === round && counts(line))
      .sort((a, b) => a.board - b.board)
      .filter((_, index) => lines.some((line) => meeting.seatings.indexOf(line) === index));
    const traded =
      elsewhere.length > 0 &&
      ask.choose(
        "traded",
        `Did pair ${editor.label(absent)} play in pair ${editor.label(present)}'s place?`,
        [
          { value: "yes", label: "Yes, they traded places", means: true },
          { value: "no", label: "No, that table did not play", means: false },
        ],
      );
    const atFault = traded ? [present, absent] : [present];
    const tables = [
      { missing: absent, misplays: inPlaceOf(absent, present, lines) },
      { missing: present, misplays: traded ? inPlaceOf(present, absent, elsewhere) : [] },
    ];

    const all = tables.flatMap(({ misplays }) => misplays);
    const standing = all.filter((each) => playedBefore(editor, each, all).length === 0);
    for (const { missing, misplays } of tables) {
      const [first] = misplays;
      if (!first) continue;
      const host = editor.label(opponentIn(first.line, missing));
      const guest = editor.label(missing === absent ? present : absent);
      const kept = misplays.filter((each) => standing.includes(each));
      const canceled = misplays.filter((each) => !standing.includes(each));
      if (kept.length > 0) {
        editor.say(`Pairs ${host} and ${guest} keep their result on ${boardsOf(kept)} (Law 15B2).`);
      }
      if (canceled.length === 0) continue;
      const own = atFault.includes(missing) ? "A-" : "A+";
      for (const { line } of canceled) {
        editor.rule(
          line,
          averages(sideIn(line, missing), own, "A+"),
          "A pair sat at the wrong table.",
        );
      }
      editor.say(
        `Pair ${guest} had played ${boardsOf(canceled)} before, so that result is canceled (Law 15B1). Pair ${host} gets average-plus, and pair ${editor.label(missing)} ${AVERAGE_NAMES[own]}.`,
      );
    }
    const clashes = recordMisplays(editor, standing);
    const unplayed = editor.lines.filter(
      (line) => !traded && !isSettled(line) && elsewhere.some(({ id }) => id === line.id),
    );
    if (unplayed.length > 0)
      settleUnplayed(editor, ask, unplayed, "A pair sat at the wrong table.");
    compensate(editor, ask, [...standing.map(({ line }) => line), ...clashes], atFault);
    return `Recorded that pair ${editor.label(present)} played ${boardsOf(lines)} in place of pair ${editor.label(absent)}`;
  },
};
