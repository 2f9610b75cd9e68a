/** How far each table has got, and which are holding the room up. */
import type { Line } from "../record";
import { isSettled } from "../visibility";
import type { OrderedSitting } from "./play-order";

export interface TableProgress {
  section: string;
  table: number;
  /** The sitting in play; after the table's last board, its last sitting. */
  sitting: OrderedSitting;
  done: number;
  /** Boards of earlier rounds that still have no result. */
  skipped: number[];
  /** `silent` is a table with no result at all, as when it scores on paper. */
  state: "silent" | "playing" | "slow" | "finished";
}

/** A late play is put off, so the table has moved on from it. */
export function isDone(line: Line): boolean {
  return line.result !== null || isSettled(line);
}

/** A late play or a board not played. It gives nothing away, so any phone may be told. */
export function isUnplayed(result: Line["result"]): boolean {
  return result?.kind === "late-play" || result?.kind === "not-played";
}

/** The latest sitting with a result, or the one after it once that is complete. */
export function currentSitting<Own extends { lines: Each[] }, Each>(
  sittings: Own[],
  done: (line: Each) => boolean,
): Own | undefined {
  const latest = sittings.findLastIndex(({ lines }) => lines.some(done));
  const moved = latest === -1 || sittings[latest]?.lines.every(done);
  return sittings[moved ? latest + 1 : latest] ?? sittings.at(-1);
}

function progressAt(own: OrderedSitting[], sitting: OrderedSitting): TableProgress {
  const done = sitting.lines.filter(isDone).length;
  const earlier = own.slice(0, own.indexOf(sitting)).flatMap(({ lines }) => lines);
  const silent = done === 0 && !earlier.some(isDone);
  return {
    section: sitting.section,
    table: sitting.table,
    sitting,
    done,
    skipped: earlier.filter((line) => !isSettled(line)).map(({ board }) => board),
    state: done === sitting.lines.length ? "finished" : silent ? "silent" : "playing",
  };
}

function roundsPlayed({ sitting, done }: TableProgress): number {
  return sitting.round - 1 + done / sitting.lines.length;
}

/**
 * A table is slow when it is more than a board behind the middle table, or still in a round whose
 * time is up. `roundsTimedOut` is the last such round.
 */
export function tableProgress(
  sittings: OrderedSitting[],
  roundsTimedOut: number = 0,
): TableProgress[] {
  const byTable = new Map<string, OrderedSitting[]>();
  for (const sitting of sittings) {
    const key = `${sitting.section} ${sitting.table}`;
    byTable.set(key, [...(byTable.get(key) ?? []), sitting]);
  }
  const tables = [...byTable.values()]
    .map((own) => progressAt(own, currentSitting(own, isDone) as OrderedSitting))
    .sort((a, b) => a.section.localeCompare(b.section) || a.table - b.table);
  const reached = tables
    .filter(({ state }) => state !== "silent")
    .map(roundsPlayed)
    .sort((a, b) => a - b);
  const middle = reached[Math.floor(reached.length / 2)] ?? 0;
  return tables.map((table) => {
    const behind = (middle - roundsPlayed(table)) * table.sitting.lines.length > 1.001;
    const slow = table.state === "playing" && (behind || table.sitting.round <= roundsTimedOut);
    return slow ? { ...table, state: "slow" } : table;
  });
}

/** The round that the middle table is in. */
export function roomRound(tables: TableProgress[]): number {
  const heard = tables.filter(({ state }) => state !== "silent");
  const rounds = heard.map(({ sitting }) => sitting.round).sort((a, b) => a - b);
  return rounds[Math.floor(rounds.length / 2)] ?? 1;
}
