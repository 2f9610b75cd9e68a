/** A whole game as the wizard needs it, so that a call can be started and ruled with no network. */
import type { GameRecord, Line } from "@/lib/games/record";
import type { Facts } from "@/lib/laws/engine/facts";
import type { CallStatus } from "./status";

export interface SavedCall {
  id: string;
  kind: string;
  title: string;
  status: CallStatus;
  summary: string;
  seatingId: string | null;
  /** `Table 3`, for a call that names a table and no board. */
  table: string | null;
  baseId: string;
  facts: Facts;
  alsoAt: string[];
}

export interface Desk {
  gameId: string;
  version: number;
  /** With no players, and no result or ruling on a board that this director has yet to play. */
  record: GameRecord;
  hiddenBoards: number[];
  maySeeRanking: boolean;
  /** The entry behind each seating's result. */
  entryIds: Record<string, string>;
  /** The seatings of the round that each table is playing. */
  inPlay: string[];
  calls: SavedCall[];
}

export interface WizardSetup extends Pick<Desk, "gameId" | "record" | "maySeeRanking"> {
  callId: string;
  /** Null for a call about no particular board. */
  line: Line | null;
  entryId: string | null;
  maySeeBoard: boolean;
  /** Null until the server knows of the call. */
  call: SavedCall | null;
  /** The other calls on this board at this table. */
  others: SavedCall[];
}

export function wizardSetup(desk: Desk, callId: string, seatingId: string | null): WizardSetup {
  const { gameId, record, maySeeRanking, calls } = desk;
  const line = record.lines.find(({ id }) => id === seatingId) ?? null;
  return {
    gameId,
    record,
    maySeeRanking,
    callId,
    line,
    entryId: (line && desk.entryIds[line.id]) ?? null,
    maySeeBoard: line !== null && !desk.hiddenBoards.includes(line.board),
    call: calls.find(({ id }) => id === callId) ?? null,
    others: calls.filter(
      (other) =>
        other.id !== callId && other.seatingId === line?.id && other.status !== "withdrawn",
    ),
  };
}
