/** A movement as the director uses it: labeled pairs, numbered boards and what to announce. */
import type { Side } from "@/lib/bridge/seat";
import { balanceOf } from "./balance";
import { type Layout, isPlayed, playedRows, range } from "./layout";
import { listInWords, sharingNotes } from "./wording";

export interface MovementSeat {
  round: number;
  table: number;
  ns: string;
  ew: string;
  boards: number[];
}

/** A round without opponents, and where it would be played if the missing pair came. */
export interface SitOut {
  round: number;
  table: number;
  pair: string;
  side: Side;
  boards: number[];
}

export interface MovementPair {
  label: string;
  /** The field it is ranked in when there are two winners, otherwise null. */
  direction: Side | null;
  /** Where it is in the first round, even if it sits that round out. */
  table: number;
  side: Side;
  /** It never changes table, though it may change direction. */
  stationary: boolean;
  boards: number;
}

export interface Movement {
  /** Unique among the movements for one number of pairs. */
  id: string;
  name: string;
  winners: 1 | 2;
  tables: number;
  rounds: number;
  boardsPerRound: number;
  boardsInPlay: number;
  copies: number;
  /** Qc, from 0 to 100. With two winners, among the pairs sitting the same way. */
  fairness: number;
  pairs: MovementPair[];
  seats: MovementSeat[];
  sitOuts: SitOut[];
  notes: string[];
  /** The sentences in `notes` that stop being true when another pair comes. */
  sitOutSentences?: string[];
}

type Notes = Pick<Movement, "notes" | "sitOutSentences">;

type Outline = Pick<Movement, "id" | "name" | "winners" | "copies" | "seats" | "sitOuts"> & Notes;

export function compareLabels(a: string, b: string): number {
  const [first, second] = [parseInt(a, 10), parseInt(b, 10)];
  return Number(a.endsWith("EW")) - Number(b.endsWith("EW")) || first - second || (a < b ? -1 : 1);
}

/** Works out everything that follows from the seats. */
export function completeMovement(outline: Outline): Movement {
  const seats = outline.seats.toSorted((a, b) => a.round - b.round || a.table - b.table);
  const pairs = new Map<string, MovementPair>();
  for (const { table, ns, ew, boards } of seats) {
    for (const side of ["NS", "EW"] as const) {
      const label = side === "NS" ? ns : ew;
      const direction = outline.winners === 2 ? side : null;
      const pair = pairs.get(label) ?? {
        label,
        direction,
        table,
        side,
        stationary: true,
        boards: 0,
      };
      pair.stationary &&= pair.table === table;
      pair.boards += boards.length;
      pairs.set(label, pair);
    }
  }
  for (const { round, pair, table, side } of outline.sitOuts) {
    if (round === 1) Object.assign(pairs.get(pair) ?? {}, { table, side });
  }
  const { qc } = balanceOf(
    seats.flatMap(({ ns, ew, boards }) => boards.map((set) => ({ ns, ew, set }))),
    (a, b) => pairs.get(a)?.direction === pairs.get(b)?.direction,
  );
  return {
    ...outline,
    tables: Math.max(...seats.map((seat) => seat.table)),
    rounds: Math.max(...seats.map((seat) => seat.round)),
    boardsPerRound: Math.max(...seats.map((seat) => seat.boards.length)),
    boardsInPlay: new Set(seats.flatMap((seat) => seat.boards)).size,
    fairness: Math.round(qc * 100) / 100,
    pairs: [...pairs.values()].sort((a, b) => compareLabels(a.label, b.label)),
    seats,
    notes: [...outline.notes, ...(outline.copies === 1 ? sharingNotes(seats) : [])],
  };
}

export function movementFrom(layout: Layout, boardsPerRound: number, winners: 1 | 2): Movement {
  const { firstEastWest, phantom } = layout;
  function label(pair: number): string {
    if (winners === 1 || firstEastWest === null) return String(pair);
    return pair < firstEastWest ? `${pair}NS` : `${pair - firstEastWest + 1}EW`;
  }
  const boardsOf = (set: number): number[] =>
    range(boardsPerRound).map((index) => (set - 1) * boardsPerRound + index + 1);
  const seats = playedRows(layout).map(({ round, table, ns, ew, set }) => {
    return { round, table, ns: label(ns), ew: label(ew), boards: boardsOf(set) };
  });
  const sitOuts = layout.sittings
    .filter((row) => !isPlayed(row, phantom))
    .map(({ round, table, ns, ew, set }): SitOut => {
      const [pair, side] = ns === phantom ? [ew, "EW" as const] : [ns, "NS" as const];
      return { round, table, pair: label(pair), side, boards: boardsOf(set) };
    });
  const rounds = seats.at(-1)?.round;
  return completeMovement({
    id: `${layout.family}-${rounds}x${boardsPerRound}-${winners}`,
    name: layout.name,
    winners,
    copies: layout.copies,
    seats,
    sitOuts,
    ...withSitOutNotes(layout, layout.family.includes("rover") ? [] : sitOutNotes(sitOuts)),
  });
}

export function sitOutNotes(sitOuts: SitOut[]): string[] {
  const tables = new Set(sitOuts.map((sitOut) => sitOut.table));
  if (tables.size === 0) return [];
  if (tables.size === 1) return [`The pair that comes to table ${[...tables][0]} sits out.`];
  return [`Pairs ${listInWords(sitOuts.map((sitOut) => sitOut.pair))} sit out, in that order.`];
}

/** What the notes say of sitting out stops being true when another pair comes. */
export function withoutSitOutNotes({ notes, sitOutSentences = [] }: Notes): string[] {
  return notes.flatMap(
    (note) => sitOutSentences.reduce((left, stale) => left.replace(stale, ""), note).trim() || [],
  );
}

/** Adds notes that hold only while someone sits out. */
export function withSitOutNotes({ notes, sitOutSentences = [] }: Notes, added: string[]): Notes {
  const all = [...sitOutSentences, ...added];
  return { notes: [...notes, ...added], ...(all.length > 0 && { sitOutSentences: all }) };
}
