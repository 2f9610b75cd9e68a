/** A game's sittings in the order they are played, and where each pair goes from one to the next. */
import type { Side } from "@/lib/bridge/seat";
import { isCalledOff, isDone } from "../line-state";
import type { Plan } from "../plan";
import { compareLabels } from "../pools";
import type { Line } from "../record";
import { type Sitting, sittingsOf } from "../sittings";

export interface OrderedSitting extends Omit<Sitting, "seatings"> {
  /** The same whichever way the pairs sat. */
  key: string;
  /** A one-round three-way has two sittings at a table in one round. */
  leg: number;
  lines: Line[];
}

/** After a mix-up a table can have two sittings in a round. The one with boards left comes second. */
function inPlayOrder(a: OrderedSitting, b: OrderedSitting): number {
  const isOpen = ({ lines }: OrderedSitting): number => Number(!lines.every(isDone));
  return (
    a.round - b.round ||
    a.leg - b.leg ||
    compareLabels(a.section, b.section) ||
    a.table - b.table ||
    isOpen(a) - isOpen(b)
  );
}

export function sittingsInOrder(lines: Line[]): OrderedSitting[] {
  return sittingsOf(lines)
    .map(({ seatings, ...sitting }) => {
      const key = [sitting.round, ...[sitting.ns, sitting.ew].sort()].join(" ");
      return { ...sitting, key, leg: seatings[0]?.leg ?? 1, lines: seatings };
    })
    .sort(inPlayOrder);
}

/** False when the director has called off all its boards, so that its pairs sit the round out. */
export function takesPlace({ lines }: OrderedSitting): boolean {
  return !lines.every(isCalledOff);
}

/** The round that ends the game, or 0 before it is seated. A fast table may have played in a cut one. */
export function finalRound({ movements, seatings }: Pick<Plan, "movements" | "seatings">): number {
  const rounds =
    movements.length > 0
      ? movements.map(({ rounds }) => rounds)
      : seatings.map(({ round }) => round ?? 0);
  return rounds.reduce((last, round) => Math.max(last, round), 0);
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
