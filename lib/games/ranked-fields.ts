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
