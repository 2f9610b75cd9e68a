/** The boards and tables that a new call can be about. */
import { showResult } from "@/lib/bridge/result";
import { showSides, showTable } from "@/lib/calls/place";
import type { Line } from "@/lib/game/record";
import { isSettled } from "@/lib/game/visibility";
import type { Context } from "../context";
import { directedGame } from "../games/directed-game";

export interface BoardChoice {
  seatingId: string;
  board: number;
  round: number | null;
  table: string | null;
  sides: string;
  /** Null where none is entered, or the director has yet to play the board. */
  result: string | null;
  /** In the round that its table is playing. */
  inPlay: boolean;
}

/** With `callId`, only the boards of the table that made that call. */
export async function boardChoices(
  ctx: Context,
  gameId: string,
  callId?: string,
): Promise<BoardChoice[]> {
  const { game, record, calls, maySee } = await directedGame(ctx, gameId);
  const caller = calls.find(({ id }) => id === callId);
  const only = caller ? showTable(caller) : null;

  const rounds = new Map<string | null, number>();
  const isToCome = (line: Line): boolean => !line.result && !isSettled(line);
  for (const line of game.status === "playing" ? record.lines.filter(isToCome) : []) {
    const table = showTable(line);
    if (table && line.round) rounds.set(table, Math.min(line.round, rounds.get(table) ?? Infinity));
  }
  return record.lines
    .filter((line) => only === null || showTable(line) === only)
    .toSorted(
      (a, b) =>
        a.section.localeCompare(b.section) || (a.table ?? 0) - (b.table ?? 0) || a.board - b.board,
    )
    .map((line) => ({
      seatingId: line.id,
      board: line.board,
      round: line.round,
      table: showTable(line),
      sides: showSides(record, line),
      result: line.result && maySee(line.board) ? showResult(line.result) : null,
      inPlay: rounds.get(showTable(line)) === line.round,
    }));
}
