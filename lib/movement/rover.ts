/** An extra pair that takes over a different North-South seat each round. */
import type { Layout, LayoutRow } from "./layout";

export const REPLACED_PAIR_SITS_OUT = "The pair it replaces sits out.";

/** A table the rover could visit. The three names say what it must not meet twice. */
export interface Stop {
  displaced: string | number;
  opponent: string | number;
  set: string | number;
}

const MOST_STEPS = 5_000;

/**
 * Chooses one stop from each round, never repeating a set, an opponent or a displaced pair.
 * Up to `rests` rounds may be sat out (null), the earliest first. Returns null if there is no way.
 */
export function roverPath<T extends Stop>(rounds: T[][], rests: number = 0): (T | null)[] | null {
  let steps = 0;
  function extend(path: (T | null)[], restsLeft: number): (T | null)[] | null {
    const stops = rounds[path.length];
    if (!stops) return path;
    if (++steps > MOST_STEPS) return null;
    const rested = restsLeft > 0 && extend([...path, null], restsLeft - 1);
    if (rested) return rested;
    // Going up two tables a round is the usual path, and works unless 2 or 3 divides the tables.
    const first = (2 * path.length) % Math.max(stops.length, 1);
    for (const stop of [...stops.slice(first), ...stops.slice(0, first)]) {
      if (path.some((earlier) => earlier && repeats(earlier, stop))) continue;
      const whole = extend([...path, stop], restsLeft);
      if (whole) return whole;
    }
    return null;
  }
  return extend([], rests);
}

function repeats(a: Stop, b: Stop): boolean {
  return a.set === b.set || a.opponent === b.opponent || a.displaced === b.displaced;
}

/**
 * Adds a rover to a full Mitchell. Each displaced pair is drawn against a phantom at an extra
 * table, on the boards it misses, so a pair that comes later still has a seat to take.
 */
export function withRover(base: Layout): Layout | null {
  if (base.firstEastWest === null) return null;
  const tables = base.firstEastWest - 1;
  const [rover, phantom] = [tables + 1, 2 * tables + 2];
  const sittings = base.sittings.map((row) => ({ ...row, ew: row.ew + 1 }));
  const rounds: (Stop & { row: LayoutRow })[][] = [];
  for (const row of sittings) {
    const stop = { row, displaced: row.ns, opponent: row.ew, set: row.set };
    (rounds[row.round - 1] ??= []).push(stop);
  }
  const path = roverPath(rounds)?.flatMap((stop) => (stop ? [stop.row] : []));
  if (!path) return null;
  const visited = path.map((row) => row.table).join(", ");
  return {
    ...base,
    family: `${base.family}-rover`,
    name: `${base.name} with a rover`,
    firstEastWest: rover + 1,
    phantom,
    sittings: [
      ...sittings.map((row) => (path.includes(row) ? { ...row, ns: rover } : row)),
      ...path.map((row) => ({ ...row, table: tables + 1, ew: phantom })),
    ],
    notes: [
      ...base.notes,
      `The rover, pair ${rover}, replaces the stationary pair at tables ${visited} in turn. ${REPLACED_PAIR_SITS_OUT}`,
    ],
    sitOutSentences: [REPLACED_PAIR_SITS_OUT],
  };
}
