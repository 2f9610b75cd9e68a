/** Movements in which North-South stay put and East-West move up one table a round. */
import { type Layout, modulo, rowsBy } from "./layout";

const MOVE = "East-West move up one table each round, and boards move down one.";

function skipNote(round: number): string {
  return `East-West skip a table after round ${round}.`;
}

/** North-South are pairs 1 to `tables`. `setAt` counts from 0. */
function mitchellLayout(
  tables: number,
  rounds: number,
  skipAfter: number,
  setAt: (round: number, table: number) => number,
): Omit<Layout, "family" | "name" | "notes"> {
  return {
    firstEastWest: tables + 1,
    phantom: null,
    copies: 1,
    sittings: rowsBy(rounds, tables, (round, table) => ({
      ns: table,
      ew: tables + modulo(table - round - (round >= skipAfter ? 1 : 0), tables),
      set: setAt(round, table),
    })),
  };
}

/** With an even number of tables East-West would meet their first boards halfway, so they skip. */
export function mitchell(tables: number, rounds: number): Layout | null {
  const even = tables % 2 === 0;
  if (rounds > (even ? tables - 1 : tables)) return null;
  const skips = even && rounds > tables / 2;
  const skipAfter = skips ? tables / 2 : rounds;
  return {
    ...mitchellLayout(tables, rounds, skipAfter, (round, table) => (table + round) % tables),
    family: "mitchell",
    name: skips ? "Skip Mitchell" : "Mitchell",
    notes: skips ? [MOVE, skipNote(skipAfter)] : [MOVE],
  };
}

/** An even number of tables playing every round: the two end tables share their boards. */
export function relayMitchell(tables: number, rounds: number): Layout | null {
  if (tables % 2 === 1 || rounds !== tables) return null;
  const half = tables / 2;
  return {
    ...mitchellLayout(
      tables,
      rounds,
      rounds,
      (round, table) => (table + round + (table < half ? 0 : 1)) % tables,
    ),
    family: "relay",
    name: "Relay and bye stand Mitchell",
    notes: [MOVE, `Boards rest for a round on a bye stand between tables ${half} and ${half + 1}.`],
  };
}

/** One more round than tables: the moving pairs play twice at the last table, once each way. */
export function hesitationMitchell(tables: number, rounds: number): Layout | null {
  if (tables < 3 || rounds !== tables + 1) return null;
  const last = tables - 1;
  const middle = Math.floor(last / 2);
  // An even number of tables has no layout without one shared set.
  const isAhead = (table: number): boolean => (tables % 2 ? table >= middle : table === middle);
  return {
    family: "hesitation",
    name: "Hesitation Mitchell",
    firstEastWest: null,
    phantom: null,
    copies: 1,
    sittings: rowsBy(rounds, tables, (round, table) => ({
      ns: table === last ? last + modulo(tables - round, rounds) : table,
      ew: last + modulo(table - round, rounds),
      set: (table + round + (isAhead(table) ? 1 : 0)) % rounds,
    })),
    notes: [
      `Moving pairs go up one table each round, stay a second round at table ${tables}, then go to table 1.`,
      "Boards move down, resting on a bye stand where the table cards say.",
    ],
  };
}

/**
 * More tables than sets, so that a large field all plays the same boards. The highest tables
 * play their own copy in reverse order, which is what keeps East-West from meeting a set twice.
 */
export function webMitchell(tables: number, rounds: number): Layout | null {
  // An odd number of tables needs an odd number of sets, so one set may go unplayed.
  const sets = tables % 2 === 1 && rounds % 2 === 0 ? rounds + 1 : rounds;
  if (tables <= sets) return null;
  let plain = tables % 2 === 1 ? sets : 0;
  while (tables - plain > 2 * sets) plain += 2 * sets;
  const forward = plain + (tables - plain) / 2;
  const skipAfter = sets % 2 === 0 ? sets / 2 : rounds;
  const copies = Math.ceil(forward / sets) + 1;
  const reversed =
    forward + 1 === tables ? `Table ${tables} has` : `Tables ${forward + 1} to ${tables} have`;
  return {
    ...mitchellLayout(tables, rounds, skipAfter, (round, table) =>
      modulo(table < forward ? table + round : tables - 2 - table - round, sets),
    ),
    family: "web",
    name: "Web Mitchell",
    copies,
    notes: [
      MOVE,
      ...(skipAfter < rounds ? [skipNote(skipAfter)] : []),
      `Make ${copies} copies of the boards. ${reversed} the last copy, played in descending order.`,
    ],
  };
}
