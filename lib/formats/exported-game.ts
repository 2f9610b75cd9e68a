/** What every writer of results takes, and the views of it that they share. */
import type { Adjustment } from "@/lib/bridge/adjustment";
import type { HandRecord } from "@/lib/bridge/deal";
import type { TableResult } from "@/lib/bridge/result";
import { SIDES } from "@/lib/bridge/seat";
import { lineOutcome } from "@/lib/games/line-outcome";
import type { GameSettings } from "@/lib/games/plan";
import type { GameRecord, Line } from "@/lib/games/record";
import type { ScoredGame } from "@/lib/games/scored";

/** Writers write all of it, so whatever must stay hidden is taken out first. */
export interface ExportedGame {
  name: string;
  club: string;
  /** `YYYY-MM-DD`. */
  date: string;
  record: GameRecord;
  scored: ScoredGame;
  deals: HandRecord[];
}

/** The lines with something to say, in board order. */
export function enteredLines({ lines }: GameRecord): Line[] {
  return lines
    .filter(({ result, rulings }) => result || rulings.some((r) => r.adjustments.length > 0))
    .sort((a, b) => a.board - b.board);
}

export function linesByBoard(lines: Line[]): Map<number, Line[]> {
  const boards = new Map<number, Line[]>();
  for (const line of lines) {
    const traveler = boards.get(line.board);
    if (traveler) traveler.push(line);
    else boards.set(line.board, [line]);
  }
  return boards;
}

/** The table's result with any revoke tricks moved, for a format with no place for a transfer. */
export function resultAfterTransfer(line: Line): TableResult | null {
  const { result } = line;
  if (result?.kind !== "played") return result;
  return { ...result, tricks: result.tricks + lineOutcome(line).transfer };
}

/** The name of the section's pool, where sections are not all scored together. */
export function poolOf(section: string, { pools }: GameSettings): string | null {
  return pools ? (pools.find((pool) => pool.includes(section))?.[0] ?? section) : null;
}

/** For a format with no list of pairs: a pair's own adjustment becomes a penalty on its first line. */
export function withAdjustmentsOnLines(record: GameRecord): Line[] {
  const owed = new Map(record.contestants.map(({ id, adjustment }) => [id, adjustment]));
  return enteredLines(record).map((line) => {
    const adjustments = SIDES.flatMap((side): Adjustment[] => {
      const id = side === "NS" ? line.ns : line.ew;
      const points = owed.get(id);
      owed.delete(id);
      return points ? [{ kind: "penalty", side, amount: -points, unit: "points" }] : [];
    });
    if (adjustments.length === 0) return line;
    return { ...line, rulings: [...line.rulings, { laws: [], adjustments }] };
  });
}

export function rounded(figure: number | null | undefined): number | null {
  return figure == null ? null : Math.round(figure * 100) / 100 || 0;
}
