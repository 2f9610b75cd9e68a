/** The movement as printed: for one table, for one pair, and for whoever puts out the boards. */
import type { Side } from "@/lib/bridge/seat";
import { range } from "@/lib/movement/layout";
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

/** What a pair does when this sitting is over: `Stay`, `Table 4 EW`, `Sit out`. */
export function moveAfter(sittings: Sitting[], sitting: Sitting, pair: string): string {
  const later = sittings.some((each) => each.round > sitting.round && seats(each, pair));
  if (!later) return "Finish";
  const next = engagementOf(sittings, pair, sitting.round + 1);
  if (!next) return "Sit out";
  if (next.table !== sitting.table) return `Table ${next.table} ${next.side}`;
  return next.side === sideIn(sitting, pair) ? "Stay" : `Stay, sit ${next.side}`;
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
