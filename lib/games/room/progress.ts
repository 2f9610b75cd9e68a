/** Which round each table and the room are in, and which tables are holding the room up. */
import { isDone, isPlayed, isSettled } from "../line-state";
import type { Line } from "../record";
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

/** As much of a sitting as a phone is told. */
interface Marked {
  round: number;
  lines: { played: boolean; done: boolean; result: Line["result"] }[];
}

/** The table itself saw to every board, so it has moved on whatever the room is doing. */
function isPlayedOut({ lines }: Marked): boolean {
  return lines.some(({ played }) => played) && lines.every((line) => line.played || line.result);
}

function lastPlayed(own: Marked[]): number {
  return own.findLastIndex(({ lines }) => lines.some(({ played }) => played));
}

/**
 * Where one table is: at its latest sitting with a board played, or beyond it once that is over. A
 * sitting that the director ended is over only when the room has left its round.
 */
export function sittingInPlay<Own extends Marked>(own: Own[], roomRound: number): Own | undefined {
  const from = Math.max(0, lastPlayed(own));
  return own.find((sitting, index) => {
    const next = own[index + 1];
    if (index < from) return false;
    if (!next || !sitting.lines.every(({ done }) => done)) return true;
    return !isPlayedOut(sitting) && sitting.round >= roomRound && next.round > sitting.round;
  });
}

type MarkedSitting = Marked & { sitting: OrderedSitting };

function byTable(sittings: OrderedSitting[]): MarkedSitting[][] {
  const tables = new Map<string, MarkedSitting[]>();
  for (const sitting of sittings) {
    const key = `${sitting.section} ${sitting.table}`;
    const lines = sitting.lines.map((line) => {
      return { played: isPlayed(line), done: isDone(line), result: line.result };
    });
    tables.set(key, [...(tables.get(key) ?? []), { round: sitting.round, lines, sitting }]);
  }
  return [...tables.values()];
}

function middleOf(values: number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/**
 * The round that the middle table is in. A table with nothing to play for now could be in any of
 * several, so it has no say. If that is true of all, it is the first round with anything to play.
 */
export function roomRound(sittings: OrderedSitting[]): number {
  const last = sittings.at(-1)?.round ?? 1;
  const spans = byTable(sittings).flatMap((own) => {
    const index = lastPlayed(own);
    const reached = own[index];
    if (!reached) return [];
    const open = own.slice(index).find(({ lines }) => lines.some(({ done }) => !done));
    const latest = Math.min(last, open?.round ?? last);
    return { earliest: Math.min(latest, reached.round + Number(isPlayedOut(reached))), latest };
  });
  if (spans.length === 0) return 1;
  const certain = spans.flatMap(({ earliest, latest }) => (earliest === latest ? latest : []));
  const from = Math.min(...spans.map(({ earliest }) => earliest));
  const next = sittings.find(({ round, lines }) => round >= from && !lines.every(isDone));
  return middleOf(certain) ?? next?.round ?? last;
}

function progressAt(own: MarkedSitting[], round: number): TableProgress {
  const inPlay = sittingInPlay(own, round) as MarkedSitting;
  const { sitting } = inPlay;
  const index = own.indexOf(inPlay);
  const earlier = own.slice(0, index).flatMap((each) => each.sitting.lines);
  const finished = own.slice(index).every(({ lines }) => lines.every(({ done }) => done));
  return {
    section: sitting.section,
    table: sitting.table,
    sitting,
    done: sitting.lines.filter(isDone).length,
    skipped: earlier.filter((line) => !isSettled(line)).map(({ board }) => board),
    state: finished ? "finished" : lastPlayed(own) === -1 ? "silent" : "playing",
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
  const round = roomRound(sittings);
  const tables = byTable(sittings)
    .map((own) => progressAt(own, round))
    .sort((a, b) => a.section.localeCompare(b.section) || a.table - b.table);
  const isIdle = ({ sitting }: TableProgress): boolean =>
    sitting.lines.every((line) => isDone(line) && !isPlayed(line));
  const racing = tables.filter((table) => table.state !== "silent" && !isIdle(table));
  const middle = middleOf(racing.map(roundsPlayed)) ?? 0;
  return tables.map((table) => {
    const { state, done, sitting } = table;
    const behind = (middle - roundsPlayed(table)) * sitting.lines.length > 1.001;
    const waitedFor = state === "playing" && done < sitting.lines.length;
    return waitedFor && (behind || sitting.round <= roundsTimedOut)
      ? { ...table, state: "slow" }
      : table;
  });
}
