/** Sorts a game's lines into travelers: one for each board in each pool of sections. */
import type { GameSettings } from "./plan";
import type { Line } from "./record";

export interface Pool {
  sections: string[];
  /** In board order. */
  travelers: { board: number; lines: Line[] }[];
}

/** `9` before `10`, and `Z` before `AA`. */
export function compareLabels(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : Number(a > b));
}

export function poolsOf(lines: Line[], groups: GameSettings["pools"]): Pool[] {
  const built = new Map<string, { sections: string[]; boards: Map<number, Line[]> }>();
  const boardsBySection = new Map<string, Map<number, Line[]>>();

  function joinPool(section: string): Map<number, Line[]> {
    const key = groups ? (groups.find((group) => group.includes(section))?.[0] ?? section) : "";
    const pool = built.get(key) ?? { sections: [], boards: new Map<number, Line[]>() };
    pool.sections.push(section);
    built.set(key, pool);
    boardsBySection.set(section, pool.boards);
    return pool.boards;
  }

  for (const line of lines) {
    const boards = boardsBySection.get(line.section) ?? joinPool(line.section);
    const traveler = boards.get(line.board);
    if (traveler) traveler.push(line);
    else boards.set(line.board, [line]);
  }

  return [...built.values()]
    .map(({ sections, boards }) => ({
      sections: sections.sort(compareLabels),
      travelers: [...boards].sort(([a], [b]) => a - b).map(([board, lines]) => ({ board, lines })),
    }))
    .sort((a, b) => compareLabels(a.sections[0] ?? "", b.sections[0] ?? ""));
}
