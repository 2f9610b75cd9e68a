import { UserError } from "@/lib/errors/user-error";
import { balanceOf } from "@/lib/movement/balance";
import { range } from "@/lib/movement/layout";
import { nameRuns } from "@/lib/movement/wording";
import { isCalledOff, isSettled } from "../line-state";
import type { Line } from "../record";
import { finalRound } from "../room/play-order";
import { counts, type PlanEditor, hasScore, isUsed } from "./plan-editor";
import type { Interview } from "./interview";
import { boardsOf } from "./questions";
import type { Repair } from "./repair";

/** Points of Qc that are worth the trouble of an unplanned arrow switch. */
const WORTH_A_SWITCH = 5;

function fairnessOf(lines: Line[]): number {
  const meetings = lines.filter(counts).map(({ ns, ew, board }) => ({ ns, ew, set: board }));
  return Math.floor(balanceOf(meetings).qc);
}

/** The rounds cut may be the very ones that were switched to make one ranking fair. */
function offerSwitch(editor: PlanEditor, ask: Interview, last: number): string | null {
  const turned = editor.lines.map((line) =>
    line.round === last ? { ...line, ns: line.ew, ew: line.ns } : line,
  );
  const [plain, switched] = [fairnessOf(editor.lines), fairnessOf(turned)];
  const begun = editor.lines.some(
    (line) => line.round === last && isUsed(line) && !isCalledOff(line),
  );
  if (begun || switched < plain + WORTH_A_SWITCH) return null;
  const wanted = ask.choose("switch", `Arrow switch round ${last} to keep the game fair?`, [
    { value: "yes", label: "Yes", detail: `Fairness will be ${switched} of 100.`, means: true },
    { value: "no", label: "No", detail: `Fairness will be ${plain} of 100.`, means: false },
  ]);
  if (!wanted) return null;
  // Averages name sides, so a board called off stays as it is.
  editor.lines = editor.lines.map((line, index) => (isUsed(line) ? line : (turned[index] ?? line)));
  return `In round ${last} every pair sits the opposite way to its printed card.`;
}

export const cutRounds: Repair = {
  kind: "cut-rounds",
  title: "Cut the last round",
  when: "The room is running late. The boards cut count for nobody.",
  run(editor, ask) {
    const rounds = finalRound(editor.plan);
    if (rounds < 2) throw new UserError("This game has no rounds to cut.");
    const earlier = range(rounds - 1).map((index) => index + 1);
    const last = ask.number("last", "The last round to be played", earlier, rounds - 1);
    const isCut = (line: Line): boolean => (line.round ?? 0) > last;
    const cut = nameRuns(
      "round",
      range(rounds - last).map((index) => last + index + 1),
    );
    const unplayed = editor.lines.filter(
      (line) => isCut(line) && (!isSettled(line) || isCalledOff(line)),
    );
    if (unplayed.length === 0) throw new UserError(`Every board of ${cut} has a result.`);

    const scored = editor.lines.filter(hasScore);
    for (const line of unplayed) editor.drop(line);
    for (const line of editor.lines) editor.takeBack(line, (_, round) => round > last);
    const played = editor.lines.filter((line) => isCut(line) && hasScore(line)).length;
    editor.say(`The game ends after round ${last}. Each pair is ranked on the boards it played.`);
    const averaged = scored.filter((line) => !editor.lines.includes(line));
    if (averaged.length > 0) {
      editor.say(`Averages given for ${boardsOf(averaged)} in ${cut} no longer count.`);
    }
    if (played > 0) editor.say(`Scores already in for ${cut} stand (${played} in all).`);
    const note = editor.settings.winners === 1 ? offerSwitch(editor, ask, last) : null;
    if (note) editor.say(note);
    editor.movements = editor.movements.map((movement) => ({
      ...movement,
      rounds: Math.min(movement.rounds, last),
      sitOuts: movement.sitOuts?.filter((sitOut) => sitOut.round <= last),
      notes: [...movement.notes, ...(note ? [note] : [])],
    }));
    return `Cut ${cut}`;
  },
};
