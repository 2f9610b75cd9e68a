/** The rules every movement must keep, whoever designed it. */
import type { MovementSeat } from "./movement";

export interface Fault {
  /** The position of the later of the two seats that disagree. */
  seat: number;
  message: string;
}

/** The first thing that makes the movement unplayable, or null. A rematch is not one. */
export function firstFault(seats: readonly MovementSeat[]): Fault | null {
  const seen = new Set<string>();
  for (const [seat, { round, table, ns, ew, boards }] of seats.entries()) {
    if (ns === ew) return { seat, message: `pair ${ns} plays against itself` };
    // Each message names the very thing that may happen only once, so it is its own key.
    const messages = [
      `table ${table} is used twice in round ${round}`,
      ...[ns, ew].flatMap((pair) => [
        `pair ${pair} is at two tables in round ${round}`,
        ...boards.map((board) => `pair ${pair} plays board ${board} twice`),
      ]),
    ];
    for (const message of messages) {
      if (seen.has(message)) return { seat, message };
      seen.add(message);
    }
  }
  return null;
}

/** How many times two pairs meet again. */
export function countRematches(seats: readonly { ns: string; ew: string }[]): number {
  return seats.length - new Set(seats.map(({ ns, ew }) => [ns, ew].sort().join("\n"))).size;
}
