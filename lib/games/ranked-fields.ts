import { SIDE_NAMES } from "@/lib/bridge/seat";
import type { Snapshot } from "./changes";
import { contestantsById } from "./names";
import type { Contestant } from "./plan";
import type { Standing } from "./scored";

export interface RankedField {
  /** Null when the game has one winner. */
  name: string | null;
  rows: { contestant: Contestant; standing: Standing }[];
}

/** The standings as people read them: one list, or one for each direction. */
export function rankedFields({ record, scored }: Snapshot): RankedField[] {
  const contestants = contestantsById(record.contestants);
  const fields = new Map<string | null, RankedField>();
  for (const standing of scored.standings) {
    const contestant = contestants.get(standing.contestant);
    if (!contestant) continue;
    const { direction } = contestant;
    const name = record.settings.winners === 2 && direction ? SIDE_NAMES[direction] : null;
    const field = fields.get(name) ?? { name, rows: [] };
    field.rows.push({ contestant, standing });
    fields.set(name, field);
  }
  return [...fields.values()];
}

export interface HandicapField {
  name: string | null;
  rows: (RankedField["rows"][number] & { percent: number; place: number; tied: boolean })[];
}

/** The same lists in the order of their handicap scores. Empty in a game without handicaps. */
export function handicapFields(snapshot: Snapshot): HandicapField[] {
  return rankedFields(snapshot).flatMap(({ name, rows: scratch }) => {
    const placed = scratch
      .flatMap((row) => (row.standing.handicap ? { ...row, ...row.standing.handicap } : []))
      .sort((a, b) => a.place - b.place);
    const rows = placed.map((row) => ({
      ...row,
      tied: placed.some((other) => other !== row && other.place === row.place),
    }));
    return rows.length > 0 ? { name, rows } : [];
  });
}
