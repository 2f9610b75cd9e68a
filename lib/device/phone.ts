/** A table phone's state, from the server's view and what the phone itself has done. */
import { isPlayed, isUnplayed } from "@/lib/games/line-state";
import { sittingInPlay } from "@/lib/games/room/progress";
import { withQueued } from "./entries";
import type { TableLine, TableSitting, TableView } from "./table-view";
import type { Write } from "./write";

export type PhoneLine = TableLine & { waiting?: boolean };
export type PhoneSitting = Omit<TableSitting, "lines"> & { lines: PhoneLine[] };

export interface PhonePosition {
  key: string;
  /** This phone's entries in that sitting, which is what lets it see the results. */
  entries: string[];
  /** The latest sitting with a result when the phone came here. A later one means the table has moved on. */
  furthest: number;
}

/** Left empty, it is a phone that has just scanned the table's code. */
export interface PhoneMemory {
  position?: PhonePosition | null;
  writes?: Write[];
  /** The table's route, under which its writes are addressed. */
  api?: string;
  /** When the view was asked for. */
  readAt?: number;
}

export interface PhoneState {
  sittings: PhoneSitting[];
  /** The one on the screen. */
  sitting?: PhoneSitting;
  /** Where the phone is, with the entries that it has made there. */
  position?: PhonePosition;
  call: "none" | "waiting" | "called";
}

export function isLatePlay(line: PhoneLine): boolean {
  return line.result?.kind === "late-play" && !line.ruled;
}

/** A tap on such a board starts entering it. On any other, it shows how the board stands. */
export function awaitsResult(line: PhoneLine): boolean {
  return (!line.done && !line.held) || isLatePlay(line);
}

/** A match scored from its margin was played, though its boards have no results. */
function hasPlayed(line: PhoneLine): boolean {
  return line.played || line.excused;
}

function likelySitting(sittings: PhoneSitting[], view: TableView): PhoneSitting | undefined {
  const marked = sittings.map((sitting) => ({
    sitting,
    round: sitting.round,
    lines: sitting.lines.map((line) => {
      return { played: hasPlayed(line), done: line.done || line.excused, result: line.result };
    }),
  }));
  const reached = sittingInPlay(marked, Math.max(view.roomRound, view.clockRound ?? 1))?.sitting;
  const timed = sittings.find(({ round }) => round === view.clockRound);
  return timed && reached && timed.round > reached.round ? timed : reached;
}

export function phoneState(
  view: TableView,
  { position, writes = [], api = "", readAt = 0 }: PhoneMemory = {},
): PhoneState {
  const sittings = view.sittings.map((sitting) => {
    const mine = sitting.key === position?.key && position.entries.length > 0;
    const lines = withQueued<PhoneLine>(sitting.lines, writes, `${api}/entries`, readAt).map(
      (line) => ({
        ...line,
        done: line.done || line.result !== null,
        played: line.played || isPlayed(line),
        ...(!mine && !isUnplayed(line.result) && { result: null, ruling: null, traveler: [] }),
      }),
    );
    return { ...sitting, lines };
  });
  const furthest = sittings.findLastIndex(({ lines }) => lines.some(hasPlayed));
  const chosen = sittings.findIndex(({ key }) => key === position?.key);
  const stays = position && chosen !== -1 && furthest <= Math.max(chosen, position.furthest);
  const sitting = stays ? sittings[chosen] : likelySitting(sittings, view);
  const calling = writes.some(({ url, state }) => url === `${api}/calls` && state === "waiting");
  return {
    sittings,
    sitting,
    position: sitting && { key: sitting.key, entries: stays ? position.entries : [], furthest },
    call: calling ? "waiting" : view.directorCalled ? "called" : "none",
  };
}

export function afterEntry(position: PhonePosition, entryId: string): PhonePosition {
  return { ...position, entries: [...position.entries, entryId].slice(-40) };
}

export function afterMove(position: PhonePosition, { key }: PhoneSitting): PhonePosition {
  return { ...position, key, entries: [] };
}
