/** Where a call happened, in words. */
import { contestantsById, tableName, titleOf } from "@/lib/games/names";
import { isTeamGame } from "@/lib/games/plan";
import type { GameRecord, Line } from "@/lib/games/record";

export interface CallLocation {
  board: number | null;
  section: string | null;
  table: number | null;
}

/** `Board 7 · Table 3`. */
export function showLocation(location: CallLocation, sections: number): string {
  const parts = [
    location.board !== null && `Board ${location.board}`,
    tableName(location, sections),
  ];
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
