/** Lays a new movement over the rounds already played, so that as few boards as possible clash. */
import type { Movement } from "@/lib/movement/movement";
import { isCalledOff, isSettled } from "../line-state";
import type { Contestant, Seating, SectionMovement } from "../plan";
import type { Line } from "../record";
import { expandMovement, inPresentSeats } from "../seat-pairs";
import { isFor, seats, sittingsOf } from "../sittings";
import { counts, type PlanEditor, isUsed } from "./plan-editor";

export interface Refit {
  /** With their new numbers. */
  pairs: Contestant[];
  kept: Line[];
  added: Seating[];
  /** Boards that the new movement would have a pair play again, and so leaves out. */
  clashes: Seating[];
  summary: SectionMovement;
}

/** Renames the movement's boards so that each table starts on the ones it really started on. */
function onBoardsPlayed(movement: Movement, lines: Line[]): Movement {
  const renamed = new Map<number, number>();
  const isFree = (board: number): boolean => ![...renamed.values()].includes(board);
  for (const { table, boards } of sittingsOf(lines.filter((line) => line.round === 1))) {
    const own = movement.seats.find((seat) => seat.round === 1 && seat.table === table)?.boards;
    if (own?.length !== boards.length || own.some((board) => renamed.has(board))) continue;
    if (boards.every(isFree)) own.forEach((board, index) => renamed.set(board, boards[index] ?? 0));
  }
  const all = [...new Set(movement.seats.flatMap((seat) => seat.boards))].sort((a, b) => a - b);
  for (const board of all) if (!renamed.has(board) && isFree(board)) renamed.set(board, board);
  for (const board of all) if (!renamed.has(board)) renamed.set(board, all.find(isFree) ?? board);

  const rename = <Row extends { boards: number[] }>(row: Row): Row => ({
    ...row,
    boards: row.boards.map((board) => renamed.get(board) ?? board),
  });
  return { ...movement, seats: movement.seats.map(rename), sitOuts: movement.sitOuts.map(rename) };
}

/** Whether a seating can be played beside the lines that are kept. */
function fitsBeside(kept: Line[]): (seating: Seating) => boolean {
  const meeting = ({ ns, ew, table }: Seating): string => JSON.stringify([[ns, ew].sort(), table]);
  const uses = ({ round, table, ns, ew }: Seating): string[] => [
    `${round} table ${table}`,
    ...[ns, ew].map((pair) => `${round} pair ${pair}`),
  ];
  const plays = (seating: Seating): string[] =>
    [seating.ns, seating.ew]
      .filter((pair) => isFor(seating, pair))
      .map((pair) => `${seating.board} ${pair}`);
  const played = new Set(kept.filter(counts).flatMap(plays));
  const busy = new Map(
    kept
      .filter((line) => line.rulings.length === 0 || line.result !== null)
      .flatMap((line) => uses(line).map((use) => [use, meeting(line)] as const)),
  );
  return (seating) =>
    !plays(seating).some((play) => played.has(play)) &&
    uses(seating).every((use) => !busy.has(use) || busy.get(use) === meeting(seating));
}

export function refit(
  editor: PlanEditor,
  section: string,
  field: Contestant[],
  chosen: Movement,
  from: number,
): Refit {
  const lines = editor.linesIn(section);
  const movement = onBoardsPlayed(chosen, lines);
  const numbers = movement.pairs.map((pair) => ({ ...pair, section }));
  const seated = inPresentSeats({ seatings: lines, movements: editor.movements }, field, numbers);
  const prefix = editor.movements.length > 1 ? section : "";
  const pairs = numbers.map(({ label, direction }, index) => {
    return { ...(seated[index] as Contestant), label: prefix + label, section, direction };
  });
  const ids = new Map(pairs.map(({ id, label }) => [label, id]));
  const { seatings, summary } = expandMovement(movement, section, (l) => ids.get(prefix + l) ?? "");

  // A meeting with a pair that left is not in the new movement, so its averages go with the old.
  const isForfeit = (line: Line): boolean =>
    isCalledOff(line) && [line.ns, line.ew].some((pair) => editor.hasLeft(pair, line.round ?? 0));
  const kept = lines.filter(
    (line) => (line.round ?? 0) < from || (isUsed(line) && !isForfeit(line)),
  );
  const fits = fitsBeside(kept);
  const ahead = seatings.filter((seating) => (seating.round ?? 0) >= from);
  // Pairs with nothing to do in the round still being played can start at once.
  const playing = kept.filter((line) => line.round === from - 1);
  const isIdle = (pair: string): boolean =>
    playing.every(({ ns, ew }) => pair !== ns && pair !== ew);
  const catchingUp = playing.every(isSettled)
    ? []
    : seatings.filter(({ round, ns, ew }) => round === from - 1 && isIdle(ns) && isIdle(ew));
  const added = [...catchingUp, ...ahead].filter(fits);

  const sitOuts = [
    ...(editor.movementOf(section).sitOuts ?? []).filter(
      ({ round, pair }) => round < from && !added.some((s) => s.round === round && seats(s, pair)),
    ),
    ...(summary.sitOuts ?? []).filter(({ round }) => round >= from),
  ];
  const tables = Math.max(summary.tables, ...kept.map((line) => line.table ?? 0));
  const clashes = ahead.filter(
    (s) => !fits(s) && !kept.some((l) => l.board === s.board && l.ns === s.ns && l.ew === s.ew),
  );
  return { pairs, kept, added, clashes, summary: { ...summary, tables, sitOuts } };
}
