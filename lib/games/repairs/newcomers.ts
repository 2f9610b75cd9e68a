/** Ways to fit pairs into a movement that has started. */
import { otherSide, type Side, SIDE_NAMES } from "@/lib/bridge/seat";
import { UserError } from "@/lib/errors/user-error";
import { withoutSitOutNotes } from "@/lib/movement/movement";
import { REPLACED_PAIR_SITS_OUT } from "@/lib/movement/rover";
import { roverPath, type Stop } from "@/lib/movement/rover";
import { listInWords, nameRuns } from "@/lib/movement/wording";
import type { Contestant, SectionMovement } from "../plan";
import type { Line } from "../record";
import { seats, type Sitting, sittingsOf } from "../sittings";
import { averages, type PlanEditor, isUsed } from "./plan-editor";
import type { Interview } from "./interview";
import { pairChoice, pairsWaiting } from "./questions";

type SitOut = NonNullable<SectionMovement["sitOuts"]>[number];

/** Null is a pair that has yet to check in. */
export function askNewcomer(
  editor: PlanEditor,
  ask: Interview,
  name: string,
  label: string,
  taken: Contestant | null = null,
): Contestant | null {
  const waiting = pairsWaiting(editor).filter((pair) => pair.id !== taken?.id);
  if (waiting.length === 0) return null;
  const unnamed = { value: "unnamed", label: "A pair to be named at check-in", means: null };
  return ask.choose(name, label, [...waiting.map(pairChoice), unnamed], waiting[0]?.id);
}

/** Gives a pair the lowest free number in its section and direction, and returns its id. */
function enroll(editor: PlanEditor, known: Contestant | null, section: string, side: Side): string {
  const direction = editor.settings.winners === 2 ? side : null;
  const prefix = editor.movements.length > 1 ? section : "";
  const taken = new Set(
    editor.contestants.filter(({ id }) => editor.linesOf(id).length > 0).map((pair) => pair.label),
  );
  let number = 1;
  while (taken.has(`${prefix}${number}${direction ?? ""}`)) number += 1;
  const seat = { label: `${prefix}${number}${direction ?? ""}`, section, direction };
  if (known) {
    editor.changePair(known.id, seat);
    return known.id;
  }
  const id = editor.newId();
  editor.contestants = [...editor.contestants, { id, ...seat, players: [] }];
  return id;
}

/** A stop in as many rounds as can be had, with no boards and no pair met twice. */
function longestPath<Each extends Stop & { round: number }>(stops: Each[]): Each[] {
  const rounds = [...new Set(stops.map((stop) => stop.round))]
    .sort((a, b) => a - b)
    .map((round) => stops.filter((stop) => stop.round === round));
  for (let rests = 0; rests < rounds.length; rests++) {
    const path = roverPath(rounds, rests);
    if (path) return path.flatMap((stop) => stop ?? []);
  }
  return [];
}

/** The sit-outs that one more pair could fill, in order of round. */
export function vacancyIn(editor: PlanEditor, section: string, from: number): SitOut[] {
  const lines = editor.linesIn(section);
  const open = (editor.movementOf(section).sitOuts ?? []).filter(
    ({ round, table, pair, boards }) =>
      // A plan stored by 0.1.0 may keep the sit-out of a pair that never came.
      editor.contestants.some(({ id }) => id === pair) &&
      !lines.some((line) => line.round === round && (line.table === table || seats(line, pair))) &&
      !boards.some((board) => editor.holds(pair, board)),
  );
  const side = open.find((sitOut) => sitOut.round >= from)?.side;
  if (!side) return [];
  const stops = open
    .filter((sitOut) => editor.settings.winners === 1 || sitOut.side === side)
    .map((sitOut) => {
      const { round, pair, boards } = sitOut;
      return { sitOut, round, displaced: round, opponent: pair, set: boards[0] ?? 0 };
    });
  const ahead = longestPath(stops.filter((stop) => stop.round >= from));
  const missed = stops.filter(
    (stop) => stop.round < from && ahead.every(({ set }) => set !== stop.set),
  );
  return [...longestPath(missed), ...ahead].map((stop) => stop.sitOut);
}

function updateMovement(
  editor: PlanEditor,
  section: string,
  sitOuts: SitOut[],
  note: string,
  sitOutSentences: string[] = [],
): void {
  const notes = withoutSitOutNotes(editor.movementOf(section));
  const tables = Math.max(...editor.linesIn(section).map((line) => line.table ?? 0));
  editor.changeMovement(section, { tables, sitOuts, notes: [...notes, note], sitOutSentences });
  editor.say(note);
}

/** The pair takes the empty seat of a half table. Returns its id. */
export function fillVacancy(
  editor: PlanEditor,
  ask: Interview,
  known: Contestant | null,
  section: string,
  from: number,
): string {
  const vacancy = vacancyIn(editor, section, from);
  const missed = vacancy.filter((sitOut) => sitOut.round < from);
  const first = vacancy[missed.length] as SitOut;
  const missedBoards = nameRuns(
    "board",
    missed.flatMap((sitOut) => sitOut.boards),
  );
  const averaged =
    missed.length > 0 &&
    ask.choose("missed", `What becomes of ${missedBoards}, which they missed?`, [
      {
        value: "averages",
        label: "Averages",
        detail: "They were expected: average-minus for them, and average-plus for their opponents.",
        means: true,
      },
      {
        value: "none",
        label: "No score",
        detail: "They were not expected, so those rounds stay sit-outs.",
        means: false,
      },
    ]);
  const id = enroll(editor, known, section, otherSide(first.side));
  const filled = averaged ? vacancy : vacancy.slice(missed.length);
  for (const { round, table, pair, side, boards } of filled) {
    const [ns, ew] = side === "NS" ? [pair, id] : [id, pair];
    for (const board of boards) {
      const line = editor.add({ board, section, round, table, ns, ew });
      if (round < from) editor.rule(line, averages(side, "A+", "A-"), "A pair arrived late.");
    }
  }
  const left = (editor.movementOf(section).sitOuts ?? []).filter((each) => !filled.includes(each));
  const seat = `${SIDE_NAMES[otherSide(first.side)]} at table ${editor.tableNumber({ section, table: first.table })}`;
  const note = `Pair ${editor.label(id)} takes the empty seat from round ${first.round}, starting ${seat}.`;
  updateMovement(editor, section, left, note);
  if (averaged) {
    editor.say(`On ${missedBoards} they get average-minus, and their opponents average-plus.`);
  }
  return id;
}

/** The tables that a newcomer visits, one a round, among those that have not begun. */
function tour(editor: PlanEditor, section: string, from: number): Sitting<Line>[] {
  const stops = sittingsOf(editor.linesIn(section))
    .filter(({ round, seatings }) => round >= from && !seatings.some(isUsed))
    .map((s) => ({ ...s, displaced: s.ns, opponent: s.ew, set: s.boards[0] ?? 0 }));
  const path = longestPath(stops);
  if (path.length === 0) throw new UserError(`No table is free to play from round ${from} on.`);
  return path;
}

function inTurn(editor: PlanEditor, path: Sitting<Line>[]): string {
  return listInWords(
    path.map((stop) => `table ${editor.tableNumber(stop)} in round ${stop.round}`),
  );
}

/** The pair takes a different North-South seat each round. Returns its id. */
export function addRover(
  editor: PlanEditor,
  known: Contestant | null,
  section: string,
  from: number,
): string {
  const path = tour(editor, section, from);
  const { tables, sitOuts = [] } = editor.movementOf(section);
  const id = enroll(editor, known, section, "NS");
  for (const { ns, seatings } of path) {
    for (const line of seatings) editor.change(line.id, line.ns === ns ? { ns: id } : { ew: id });
  }
  const bumped = path.map(({ round, ns, boards }): SitOut => {
    return { round, table: tables + 1, pair: ns, side: "NS", boards };
  });
  const note = `Pair ${editor.label(id)} roves, sitting North-South at ${inTurn(editor, path)}. ${REPLACED_PAIR_SITS_OUT}`;
  updateMovement(editor, section, [...sitOuts, ...bumped], note, [REPLACED_PAIR_SITS_OUT]);
  return id;
}

/**
 * Each round the new table splits one meeting in two and shares its boards, so nobody sits out and
 * everyone else plays the boards they were due to. Returns the two pairs' ids.
 */
export function addTable(
  editor: PlanEditor,
  [first, second]: (Contestant | null)[],
  section: string,
  from: number,
): [string, string] {
  const path = tour(editor, section, from);
  const { tables, sitOuts = [] } = editor.movementOf(section);
  const table = tables + 1;
  const north = enroll(editor, first ?? null, section, "NS");
  for (const { round, ew, boards } of path) {
    for (const board of boards) editor.add({ board, section, round, table, ns: north, ew });
  }
  const east = enroll(editor, second ?? null, section, "EW");
  for (const { ns, seatings } of path) {
    for (const line of seatings) editor.change(line.id, { ns, ew: east });
  }
  const number = editor.tableNumber({ section, table });
  editor.say(`Set up table ${number}, with pair ${editor.label(north)} North-South.`);
  const note = `Pair ${editor.label(east)} sits East-West at ${inTurn(editor, path)}. The pair it replaces goes to table ${number}, and the two tables share the boards.`;
  updateMovement(editor, section, sitOuts, note);
  return [north, east];
}
