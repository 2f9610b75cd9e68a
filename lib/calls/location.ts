/** Where a call happened, in words. */
import { contestantsById, titleOf } from "@/lib/games/names";
import { isTeamGame } from "@/lib/games/plan";
import type { GameRecord, Line } from "@/lib/games/record";

export interface CallLocation {
  board: number | null;
  section: string | null;
  table: number | null;
}

/** `Table 3`, or `Table B3` beyond the first section. Null where a file gave no table. */
export function showTable({ section, table }: Omit<CallLocation, "board">): string | null {
  return table === null ? null : `Table ${section === "A" ? "" : (section ?? "")}${table}`;
}

/** `Board 7 · Table 3`. */
export function showLocation(location: CallLocation): string {
  const parts = [location.board !== null && `Board ${location.board}`, showTable(location)];
  return parts.filter(Boolean).join(" · ") || "No particular board";
}

/** `Pair 3NS` and `Pair 5EW`, or the teams. */
export function sidesAt(record: GameRecord, line: Line): { ns: string; ew: string } {
  const contestants = contestantsById(record.contestants);
  const title = (id: string): string => {
    const contestant = contestants.get(id);
    return contestant ? titleOf(contestant, isTeamGame(record)) : "?";
  };
  return { ns: title(line.ns), ew: title(line.ew) };
}

export function showSides(record: GameRecord, line: Line): string {
  const { ns, ew } = sidesAt(record, line);
  return `${ns} v ${ew}`;
}
