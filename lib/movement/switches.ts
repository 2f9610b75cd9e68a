/** Chooses which tables play the other way round, to make one ranking of the whole field fair. */
import { balanceOf, competitionOf } from "./balance";
import { type Layout, type LayoutRow, playedRows, range, withSwitches } from "./layout";
import type { Random } from "./random";

export function qcOf(layout: Layout): number {
  return balanceOf(playedRows(layout)).qc;
}

/** The way that is easiest to announce: every table switches for the last few rounds. */
export function switchLastRounds(layout: Layout, count: number): Layout {
  const sittings = playedRows(layout);
  const first = (sittings.at(-1)?.round ?? 0) - count + 1;
  return withSwitches(
    layout,
    sittings.map((row) => row.round >= first),
  );
}

/** How many last rounds are best switched. It comes to about one round in eight. */
export function bestRoundsToSwitch(layout: Layout): number {
  const qcs = [1, 2, 3].map((count) => qcOf(switchLastRounds(layout, count)));
  return qcs.indexOf(Math.max(...qcs)) + 1;
}

/**
 * Simulated annealing on the sum of squared competition totals, one sitting at a time. A switch
 * never changes the sum of the totals, so the least sum of squares is also the highest Qc.
 */
export function searchSwitches(
  layout: Layout,
  steps: number,
  random: Random,
  heat: number = 1,
): boolean[] {
  const sittings = playedRows(layout);
  const { pairs, totals } = competitionOf(sittings);
  const size = pairs.length;
  const first = Int32Array.from(sittings, (row) => pairs.indexOf(row.ns));
  const second = Int32Array.from(sittings, (row) => pairs.indexOf(row.ew));
  const rows = Int32Array.from(sittings, (row) => (row.set - 1) * size);
  // +1 where a pair holds the North-South cards of a set, -1 East-West, 0 if it never plays it.
  const sides = new Int8Array(Math.max(...rows) + size);
  rows.forEach((row, i) => {
    sides[row + first[i]!] = 1;
    sides[row + second[i]!] = -1;
  });

  const switched = new Uint8Array(sittings.length);
  const best = switched.slice();
  let [squares, leastSquares] = [0, 0];
  for (let step = 0; step < steps; step++) {
    const i = step % sittings.length;
    const [a, b, row] = [first[i]!, second[i]!, rows[i]!];
    const side = sides[row + a]!;
    sides[row + a] = sides[row + b] = 0;
    let change = 0;
    for (let other = 0; other < size; other++) {
      const same = side * sides[row + other]!;
      change += same * (8 * same - 4 * (totals[a * size + other]! - totals[b * size + other]!));
    }
    const temperature = heat * size * (1.1 - (0.9 * step) / steps);
    const accepted = change <= 0 || change < -temperature * Math.log(random());
    if (accepted) {
      for (let other = 0; other < size; other++) {
        const shift = 2 * side * sides[row + other]!;
        totals[other * size + a] = totals[a * size + other]! -= shift;
        totals[other * size + b] = totals[b * size + other]! += shift;
      }
      switched[i]! ^= 1;
      squares += change;
    }
    sides[row + a] = accepted ? -side : side;
    sides[row + b] = accepted ? side : -side;
    if (squares < leastSquares) {
      leastSquares = squares;
      best.set(switched);
    }
  }
  return fewestSwitches(sittings, Array.from(best, Boolean));
}

/** Turning a whole set round changes no comparison, so do it wherever that saves switches. */
function fewestSwitches(sittings: LayoutRow[], switches: boolean[]): boolean[] {
  const surplus = range(Math.max(...sittings.map(({ set }) => set)) + 1).map(() => 0);
  sittings.forEach(({ set }, i) => (surplus[set]! += switches[i] ? 1 : -1));
  return sittings.map(({ set }, i) => switches[i] !== surplus[set]! > 0);
}
