/** Puts a game's pairs into a movement: their numbers, and a seating for every board. */
import { isDeepEqual } from "@/lib/equality/deep-equal";
import { UserError } from "@/lib/errors/user-error";
import type { Movement, MovementPair } from "@/lib/movement/movement";
import type { Contestant, Plan, Seating, SectionMovement } from "./plan";
import { startingSeats } from "./sittings";

/**
 * `balanced` spreads the strong pairs over directions and sections, `given` keeps their order, and
 * `kept` leaves them where the plan's present movement starts them.
 */
export const SEATING_ORDERS = ["balanced", "given", "kept"] as const;
export type SeatingOrder = (typeof SEATING_ORDERS)[number];

export interface SeatingOptions {
  order?: SeatingOrder;
  /** Makes ids for new seatings and unnamed pairs. Give one whenever the plan has a history. */
  newId?: () => string;
}

interface Start extends MovementPair {
  section: string;
}

export function sectionName(index: number): string {
  return String.fromCharCode("A".charCodeAt(0) + index);
}

/** Ids that no other revision of the plan can have used, so no old entry attaches to a new seating. */
export function idsForRevision(revision: number): () => string {
  let made = 0;
  return () => `r${revision}-${++made}`;
}

/** The average holding of the players whose holding is known. */
export function strengthOf(pair: Contestant): number {
  const holdings = pair.players.flatMap((player) => player.masterpoints ?? []);
  return holdings.reduce((sum, holding) => sum + holding, 0) / Math.max(holdings.length, 1);
}

/**
 * Replaces the plan's seatings. Several movements make sections A, B, ... on the same boards.
 * Seats left over go to pairs with no names yet, and unnamed pairs with no seat are dropped.
 */
export function seatPairs(
  plan: Plan,
  movement: Movement | Movement[],
  { order = "balanced", newId }: SeatingOptions = {},
): Plan {
  const movements = [movement].flat();
  const starts = movements.flatMap((each, index) =>
    each.pairs.map((pair): Start => ({ ...pair, section: sectionName(index) })),
  );
  const pairs = fillField(plan.contestants, starts.length, newId);
  const line = order === "kept" ? inPresentSeats(plan, pairs, starts) : pairs;
  const seated = order === "balanced" ? byStrength(line, starts) : inOrder(line, starts);
  const prefix = (section: string): string => (movements.length > 1 ? section : "");
  const contestants = starts.map((start) => ({
    ...(seated.get(start) as Contestant),
    label: prefix(start.section) + start.label,
    section: start.section,
    direction: start.direction,
  }));
  const ids = new Map(contestants.map(({ id, label }) => [label, id]));
  const sections = movements.map((each, index) => {
    const section = sectionName(index);
    return expandMovement(each, section, (label) => ids.get(prefix(section) + label) ?? "", newId);
  });
  return {
    ...plan,
    settings: { ...plan.settings, winners: movements.every((m) => m.winners === 2) ? 2 : 1 },
    contestants,
    seatings: withKnownIds(
      sections.flatMap((section) => section.seatings),
      newId ? plan.seatings : [],
    ),
    movements: sections.map((section) => section.summary),
  };
}

/** A meeting that was already planned keeps its id, so a result queued on a phone still arrives. */
export function withKnownIds(seatings: Seating[], known: Seating[]): Seating[] {
  const meeting = ({ board, ns, ew }: Seating): string => JSON.stringify([board, ns, ew]);
  const ids = new Map(known.map((seating) => [meeting(seating), seating.id]));
  return seatings.map((seating) => ({ ...seating, id: ids.get(meeting(seating)) ?? seating.id }));
}

/** One section's seatings, and what the plan remembers of its movement. */
export function expandMovement(
  movement: Movement,
  section: string,
  idOf: (label: string) => string,
  newId?: () => string,
): { seatings: Seating[]; summary: SectionMovement } {
  const { name, tables, rounds, boardsPerRound, notes, sitOutSentences, copies } = movement;
  const seatings = movement.seats.flatMap(({ round, table, ns, ew, boards }) =>
    boards.map((board) => ({
      id: newId?.() ?? `${section}-r${round}-t${table}-b${board}`,
      board,
      section,
      round,
      table,
      ns: idOf(ns),
      ew: idOf(ew),
    })),
  );
  const sitOuts = movement.sitOuts.map((sitOut) => ({ ...sitOut, pair: idOf(sitOut.pair) }));
  return {
    seatings,
    summary: {
      section,
      name,
      tables,
      rounds,
      boardsPerRound,
      notes,
      ...(sitOutSentences && { sitOutSentences }),
      ...(sitOuts.length > 0 && { sitOuts }),
      ...(copies > 1 && { copies }),
    },
  };
}

/** Exactly `size` pairs: all the named ones, and as many unnamed ones as it takes. */
function fillField(pairs: Contestant[], size: number, newId?: () => string): Contestant[] {
  const unnamed = pairs.filter((pair) => pair.players.length === 0);
  const named = pairs.length - unnamed.length;
  if (named > size) {
    throw new UserError(`${named} pairs have checked in, and this movement seats only ${size}.`);
  }
  const dropped = unnamed.slice(size - named);
  const field = pairs.filter((pair) => !dropped.includes(pair));
  for (let number = 1; field.length < size; number++) {
    const id = newId?.() ?? `pair-${number}`;
    if (field.some((pair) => pair.id === id)) continue;
    field.push({ id, label: "", section: "A", direction: null, players: [] });
  }
  return field;
}

/** One pair for each seat: whoever is already sitting there, or else one left over. */
export function inPresentSeats(
  plan: Pick<Plan, "seatings" | "movements">,
  pairs: Contestant[],
  starts: Start[],
): Contestant[] {
  const present = startingSeats(plan);
  const waiting = new Set(pairs);
  const sitting = starts.map(({ section, table, side }) => {
    const pair = [...waiting].find(({ id }) =>
      isDeepEqual(present.get(id), { section, table, side }),
    );
    if (pair) waiting.delete(pair);
    return pair;
  });
  const leftOver = [...waiting];
  return sitting.flatMap((pair) => pair ?? leftOver.shift() ?? []);
}

/** Pair by pair down the list of numbers, except that stationary pairs get stationary seats. */
function inOrder(pairs: Contestant[], starts: Start[]): Map<Start, Contestant> {
  const line = [...pairs];
  for (const pair of pairs.filter((each) => each.stationary)) {
    const from = line.indexOf(pair);
    if (starts[from]?.stationary) continue;
    const to = starts.findIndex((start, index) => start.stationary && !line[index]?.stationary);
    const other = line[to];
    if (other) [line[from], line[to]] = [other, pair];
  }
  return new Map(starts.map((start, index) => [start, line[index] as Contestant]));
}

/**
 * Strongest first, each pair joins the emptiest field (a direction in a section), and between
 * equals the weaker. Strength counts by rank, so one huge holding does not outweigh a whole field.
 */
function byStrength(pairs: Contestant[], starts: Start[]): Map<Start, Contestant> {
  const ranked = pairs.toSorted((a, b) => strengthOf(b) - strengthOf(a));
  const fieldOf = (start: Start): string =>
    start.section + (start.direction ?? (start.stationary ? "NS" : "EW"));
  const fields = [...new Set(starts.map(fieldOf))].map((name) => {
    const own = starts.filter((start) => fieldOf(start) === name);
    return { free: spreadOut(own), size: own.length, strength: 0 };
  });
  const seated = new Map<Start, Contestant>();
  let stationaryToSeat = pairs.filter((pair) => pair.stationary).length;
  ranked.forEach((pair, rank) => {
    const stationaryFree = starts.filter((start) => start.stationary && !seated.has(start)).length;
    const suits = (start: Start): boolean =>
      pair.stationary ? start.stationary : !start.stationary || stationaryFree > stationaryToSeat;
    const open = fields
      .toSorted(
        (a, b) => b.free.length / b.size - a.free.length / a.size || a.strength - b.strength,
      )
      .flatMap((field) => field.free.map((start) => ({ field, start })));
    const choice = open.find(({ start }) => suits(start)) ?? open[0];
    if (!choice) return;
    choice.field.free = choice.field.free.filter((start) => start !== choice.start);
    choice.field.strength += ranked.length - rank;
    seated.set(choice.start, pair);
    if (pair.stationary) stationaryToSeat -= 1;
  });
  return seated;
}

/** Golden-ratio steps round the room, so a pair that misses some tables misses a fair sample. */
function spreadOut(starts: Start[]): Start[] {
  const order = starts.map((_, index) => (index * 0.618034) % 1);
  const sorted = order.toSorted((a, b) => a - b);
  return order.map((position) => starts[sorted.indexOf(position)] as Start);
}
