/** What must still be true of a game after any repair or undo. */
import { vulnerabilityOf } from "@/lib/bridge/board";
import { isPossibleScore } from "@/lib/bridge/score";
import { UserError } from "@/lib/errors/user-error";
import type { Contestant, Seating } from "../plan";
import type { Line } from "../record";
import { isFor } from "../sittings";
import { counts } from "./plan-editor";

interface Booking {
  pair: string;
  board: number;
}

function repeats(lines: Line[]): Map<string, Booking> {
  const seen = new Set<string>();
  const repeated = new Map<string, Booking>();
  for (const line of lines.filter(counts)) {
    const { board } = line;
    for (const pair of [line.ns, line.ew].filter((each) => isFor(line, each))) {
      const key = `${board} ${pair}`;
      if (seen.has(key)) repeated.set(key, { pair, board });
      seen.add(key);
    }
  }
  return repeated;
}

/** Pairs newly down for one board twice. An imported game may have come with some. */
export function doubleBookings(lines: Line[], before: Line[]): Booking[] {
  const known = repeats(before);
  return [...repeats(lines)].flatMap(([key, booking]) => (known.has(key) ? [] : booking));
}

/** A pair that is out of play gives up its number to one that needs it. */
export function withUniqueLabels(pairs: Contestant[], seatings: Seating[]): Contestant[] {
  const seated = new Set(seatings.flatMap(({ ns, ew }) => [ns, ew]));
  const inPlay = (pair: Contestant): boolean => seated.has(pair.id) && !pair.withdrawnFrom;
  const taken = new Set(pairs.filter(inPlay).map((pair) => pair.label));
  return pairs.map((pair) => {
    if (inPlay(pair)) return pair;
    let { label } = pair;
    while (taken.has(label)) label += "X";
    taken.add(label);
    return { ...pair, label };
  });
}

/** A contract is scored afresh on its new board. A bare score cannot be. */
export function requireFitsBoard({ result, board: from }: Line, board: number): void {
  if (result?.kind !== "score" || isPossibleScore(result.nsScore, vulnerabilityOf(board))) return;
  throw new UserError(
    `The score entered on board ${from} is impossible at board ${board}'s vulnerability. Enter it as a contract first.`,
  );
}
