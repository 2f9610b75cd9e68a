/** A pairs game as traveler CSV. Columns that the game has no use for are left out. */
import { writeContract } from "@/lib/bridge/contract";
import { lineOutcome } from "@/lib/games/line-outcome";
import { contestantsById } from "@/lib/games/names";
import type { Line } from "@/lib/games/record";
import { scoredLinesById } from "@/lib/games/scored";
import { type ExportedGame, poolOf, withAdjustmentsOnLines } from "../exported-game";
import { type Cell, writeCsv } from "../table/write-csv";
import { type Column, REQUIRED_COLUMNS } from "./columns";
import { writeDirectorCells } from "./director-cells";

type Cells = Partial<Record<Column, Cell>>;

function resultCells(line: Line): Cells {
  const { result } = line;
  const play = result?.kind === "played" ? result : null;
  return {
    contract: play ? writeContract(play.contract) : result?.kind === "passed" ? "PASS" : null,
    declarer: play?.declarer,
    tricks: play?.tricks,
    lead: play?.lead,
    score: result?.kind === "score" ? result.nsScore : null,
    transfer: lineOutcome(line).transfer || null,
  };
}

export function writeTravelerCsv({ name, date, record, scored }: ExportedGame): string {
  const { settings } = record;
  const contestants = contestantsById(record.contestants);
  const scoredLines = scoredLinesById(scored);
  const hasSections = record.lines.some(({ section }) => section !== "A");
  const namesOf = (id: string): string | null =>
    contestants
      .get(id)
      ?.players.flatMap(({ name }) => name || [])
      .join(" & ") || null;

  const rows = withAdjustmentsOnLines(record).map((line): Cells => ({
    board: line.board,
    ns: contestants.get(line.ns)?.label,
    ew: contestants.get(line.ew)?.label,
    ...resultCells(line),
    ...writeDirectorCells(line, scoredLines.get(line.id)),
    vulnerable: line.vulnerable,
    section: hasSections ? line.section : null,
    pool: hasSections ? poolOf(line.section, settings) : null,
    round: line.round,
    table: line.table,
    ns_names: namesOf(line.ns),
    ew_names: namesOf(line.ew),
    event: name,
    date,
    method: settings.method,
    rules: settings.rules,
    winners: settings.winners,
  }));
  const used = (Object.keys(rows[0] ?? {}) as Column[]).filter((column) =>
    rows.some((row) => row[column] != null),
  );
  const columns = used.length > 0 ? used : [...REQUIRED_COLUMNS];
  return writeCsv([columns, ...rows.map((row) => columns.map((column) => row[column] ?? null))]);
}
