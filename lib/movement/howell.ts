/**
 * Howells and three-quarter Howells. With R rounds, pairs 1 to R move and the rest are stationary.
 * Each round every moving pair's number and every set's number at a table goes up by one, so the
 * first round fixes the whole movement.
 */
import { type Layout, type LayoutRow, modulo, range, rowsBy } from "./layout";
import { type Random, shuffled } from "./random";

/** North-South, East-West and the set, at each table in the first round. */
export type Start = [ns: number, ew: number, set: number][];

/** Two and three tables have no cyclic start that keeps their boards apart. */
const SMALL: Record<number, Start[]> = {
  2: [
    [
      [4, 1, 1],
      [2, 3, 1],
    ],
    [
      [4, 2, 2],
      [3, 1, 2],
    ],
    [
      [4, 3, 3],
      [1, 2, 3],
    ],
  ],
  3: [
    [
      [6, 4, 1],
      [1, 2, 2],
      [3, 5, 3],
    ],
    [
      [6, 5, 2],
      [2, 4, 4],
      [1, 3, 1],
    ],
    [
      [6, 2, 3],
      [3, 4, 2],
      [5, 1, 4],
    ],
    [
      [6, 3, 4],
      [2, 5, 1],
      [1, 4, 3],
    ],
    [
      [6, 1, 5],
      [2, 3, 5],
      [4, 5, 5],
    ],
  ],
};

function howellLayout(tables: number, rounds: number, sittings: LayoutRow[]): Layout {
  return {
    family: "howell",
    name: rounds === 2 * tables - 1 ? "Howell" : "Three-quarter Howell",
    firstEastWest: null,
    phantom: null,
    copies: 1,
    sittings,
    notes: ["Pairs and boards move as the table cards say. Check your direction every round."],
  };
}

export function smallHowell(tables: number, rounds: number): Layout | null {
  const written = SMALL[tables];
  if (written?.length !== rounds) return null;
  const sittings = written.flatMap((start, round) =>
    start.map(([ns, ew, set], table) => ({ round: round + 1, table: table + 1, ns, ew, set })),
  );
  return howellLayout(tables, rounds, sittings);
}

export function howellFrom(start: Start, rounds: number): Layout {
  const after = (number: number, round: number): number =>
    number > rounds ? number - 1 : (number - 1 + round) % rounds;
  const sittings = rowsBy(rounds, start.length, (round, table) => {
    const [ns, ew, set] = start[table] ?? [0, 0, 0];
    return { ns: after(ns, round), ew: after(ew, round), set: after(set, round) };
  });
  return howellLayout(start.length, rounds, sittings);
}

/** A legal first round drawn at random, sharing boards only if it must. Null if none is found. */
export function randomStart(tables: number, rounds: number, random: Random): Start | null {
  if (rounds <= tables || rounds >= 2 * tables) return null;
  for (const shares of [0, 1]) {
    for (let attempt = 0; attempt < 60; attempt++) {
      const meetings = drawMeetings(tables, rounds, random);
      const start = meetings && dealSets(meetings, rounds, shares, random);
      if (start) return inBoardOrder(start, rounds);
    }
  }
  return null;
}

/** Two tables whose moving pairs are the same distance apart would replay each other's meetings. */
function drawMeetings(tables: number, rounds: number, random: Random): [number, number][] | null {
  let waiting = shuffled(range(rounds), random).map((pair) => pair + 1);
  const gaps = new Set([rounds / 2]);
  const meetings: [number, number][] = [];
  while (meetings.length < rounds - tables) {
    const first = waiting[0] ?? 0;
    const second = waiting.slice(1).find((pair) => !gaps.has(Math.abs(pair - first)));
    if (second === undefined) return null;
    gaps.add(Math.abs(second - first)).add(rounds - Math.abs(second - first));
    meetings.push([first, second]);
    waiting = waiting.filter((pair) => pair !== first && pair !== second);
  }
  return [...meetings, ...waiting.map((pair, i): [number, number] => [rounds + 1 + i, pair])];
}

/** A moving pair sees every set once exactly when no two seats have the same set-minus-pair. */
function dealSets(
  meetings: [number, number][],
  rounds: number,
  shares: number,
  random: Random,
): Start | null {
  const sets = shuffled(range(rounds), random).map((set) => set + 1);
  let steps = 0;
  function extend(start: Start, lags: number[], sharesLeft: number): Start | null {
    const meeting = meetings[start.length];
    if (!meeting) return start;
    if (++steps > 300) return null;
    for (const set of sets) {
      const shared = start.some((table) => table[2] === set) ? 1 : 0;
      if (shared > sharesLeft) continue;
      const own = meeting.filter((pair) => pair <= rounds).map((p) => modulo(set - p, rounds));
      if (own.some((lag) => lags.includes(lag))) continue;
      const whole = extend([...start, [...meeting, set]], [...lags, ...own], sharesLeft - shared);
      if (whole) return whole;
    }
    return null;
  }
  return extend([], [], shares);
}

/** Numbers the tables so that boards move down, with the highest pair and set 1 at table 1. */
function inBoardOrder(start: Start, rounds: number): Start {
  const [, firstOpponent, firstSet] = start.at(-1) ?? [0, 1, 1];
  const pair = (number: number): number =>
    number > rounds ? number : modulo(number - firstOpponent, rounds) + 1;
  return start
    .map(([ns, ew, set]): Start[number] => [pair(ns), pair(ew), modulo(set - firstSet, rounds) + 1])
    .sort((a, b) => a[2] - b[2] || b[0] - a[0]);
}
