/** Plays a full movement with one pair missing. */
import {
  type Movement,
  type SitOut,
  completeMovement,
  sitOutNotes,
  withSitOutNotes,
} from "./movement";

export function withoutPair(movement: Movement, missing: string): Movement {
  const idle = movement.seats.filter(({ ns, ew }) => ns === missing || ew === missing);
  const sitOuts = idle.map(({ round, table, ns, ew, boards }): SitOut => {
    return {
      round,
      table,
      boards,
      ...(ns === missing ? { pair: ew, side: "EW" } : { pair: ns, side: "NS" }),
    };
  });
  return completeMovement({
    ...movement,
    id: `${movement.id}-without-${missing}`,
    seats: movement.seats.filter((seat) => !idle.includes(seat)),
    sitOuts,
    ...withSitOutNotes({ notes: [] }, [`There is no pair ${missing}.`, ...sitOutNotes(sitOuts)]),
  });
}

/** The vacancy that leaves the movement fairest, and between equals the highest number. */
export function withFairestVacancy(movement: Movement): Movement {
  return movement.pairs
    .map(({ label }) => withoutPair(movement, label))
    .reduce((best, next) => (next.fairness >= best.fairness ? next : best));
}

/** Those of the movements that seat this many pairs, as they stand or with a half table. */
export function fittedTo(pairs: number, movements: Movement[]): Movement[] {
  return movements.flatMap((movement) => {
    if (movement.pairs.length === pairs) return movement;
    const canLoseOne = movement.pairs.length === pairs + 1 && movement.sitOuts.length === 0;
    return canLoseOne ? withFairestVacancy(movement) : [];
  });
}
