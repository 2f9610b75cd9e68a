/** The movement as printed: for one table, for one pair, and for whoever puts out the boards. */
import type { Side } from "@/lib/bridge/seat";
import { range } from "@/lib/movement/layout";
import { tableName } from "./names";
import { moveAfter } from "./room/play-order";
import { opponentIn, seats, sideIn, type Sitting } from "./sittings";

export interface Engagement {
  section: string;
  table: number;
  side: Side;
  opponent: string;
  boards: number[];
}

/** Where a pair is in one round, or null if it sits out. */
export function engagementOf(sittings: Sitting[], pair: string, round: number): Engagement | null {
  const sitting = sittings.find((each) => each.round === round && seats(each, pair));
  if (!sitting) return null;
  const { section, table, boards } = sitting;
  return {
    section,
    table,
    boards,
    side: sideIn(sitting, pair),
    opponent: opponentIn(sitting, pair),
  };
}

/** 1, 2, ... up to the last that is played. */
export function roundsOf(sittings: Sitting[]): number[] {
  return range(Math.max(0, ...sittings.map(({ round }) => round))).map((index) => index + 1);
}

/** A pair's move in few enough words for a table card: `Stay`, `Table 4 EW`, `Sit out`. */
export function moveOnCard(
  sittings: Sitting[],
  from: Sitting,
  side: Side,
  sections: number,
): string {
  const move = moveAfter(sittings, from, side, false);
  if (!move) return "Finish";
  if (move.sitsOut > 0) return "Sit out";
  if (move.table !== from.table) return `${tableName(move, sections)} ${move.side}`;
  return move.side === side ? "Stay" : `Stay, sit ${move.side}`;
}

export interface WaitingBoards {
  boards: number[];
  /** Where they are first needed. */
  round: number;
  table: number;
}

/** The boards that are on no table in round 1. `sittings` are one section's. */
export function boardsWaiting(sittings: Sitting[]): WaitingBoards[] {
  const out = new Set<number>();
  return sittings.flatMap(({ round, table, boards: due }) => {
    const boards = due.filter((board) => !out.has(board));
    for (const board of due) out.add(board);
    return round > 1 && boards.length > 0 ? [{ boards, round, table }] : [];
  });
}

/** With several copies of the boards, those of which round 1 leaves a copy unused. */
export function spareBoards(sittings: Sitting[], copies: number): number[] {
  const out = sittings.flatMap(({ round, boards }) => (round === 1 ? boards : []));
  return [...new Set(sittings.flatMap(({ boards }) => boards))].filter(
    (board) => out.filter((each) => each === board).length < copies,
  );
}
