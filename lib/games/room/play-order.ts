/** A game's sittings in the order they are played, and where each pair goes from one to the next. */
import type { Side } from "@/lib/bridge/seat";
import type { Line } from "../record";
import { type Sitting, sittingsOf } from "../sittings";

export interface OrderedSitting extends Omit<Sitting, "seatings"> {
  /** The same whichever way the pairs sat. */
  key: string;
  /** A one-round three-way has two sittings at a table in one round. */
  leg: number;
  lines: Line[];
}

export function sittingsInOrder(lines: Line[]): OrderedSitting[] {
  return sittingsOf(lines)
    .map(({ seatings, ...sitting }) => {
      const key = [sitting.round, ...[sitting.ns, sitting.ew].sort()].join(" ");
      return { ...sitting, key, leg: seatings[0]?.leg ?? 1, lines: seatings };
    })
    .sort((a, b) => a.round - b.round || a.leg - b.leg);
}

export interface Move {
  /** Rounds to sit out first. */
  sitsOut: number;
  section: string;
  table: number;
  side: Side;
  round: number;
}

type Stop = Omit<Sitting, "seatings" | "boards"> & { leg?: number };

/** Where one of a sitting's pairs plays next. Null after its last round. `sittings` are in order. */
export function moveAfter(sittings: Stop[], from: Stop, side: Side, teams: boolean): Move | null {
  const id = side === "NS" ? from.ns : from.ew;
  // A team's two pairs share one id, and each keeps its direction.
  const sitsAs = (sitting: Stop): Side | undefined =>
    (teams ? [side] : (["NS", "EW"] as const)).find(
      (each) => (each === "NS" ? sitting.ns : sitting.ew) === id,
    );
  for (const sitting of sittings) {
    const later = (sitting.round - from.round || (sitting.leg ?? 1) - (from.leg ?? 1)) > 0;
    const next = later && sitsAs(sitting);
    if (!next) continue;
    const { section, table, round } = sitting;
    return { sitsOut: Math.max(0, round - from.round - 1), section, table, side: next, round };
  }
  return null;
}
