/**
 * How evenly a movement makes each pair compete with every other. On a set played n times, two
 * pairs score +1 if they sit the same way, -1 if opposite ways, and n - 1 if they meet. In a
 * perfectly fair movement every two pairs have the same total.
 */

export interface Meeting<Pair> {
  ns: Pair;
  ew: Pair;
  set: number;
}

export interface Competition<Pair> {
  pairs: Pair[];
  /** The total for pairs i and j is at `i * pairs.length + j`. */
  totals: Int32Array;
}

export interface Balance {
  /** Standard deviation of the totals; 0 is perfect. */
  sd: number;
  /** 100 x mean squared / mean square; 100 is perfect. */
  qc: number;
  /** As Qc, but 100 is the best that whole numbers allow. */
  qf: number;
}

export function competitionOf<Pair>(meetings: readonly Meeting<Pair>[]): Competition<Pair> {
  const pairs = [...new Set(meetings.flatMap(({ ns, ew }) => [ns, ew]))];
  const index = new Map(pairs.map((pair, position) => [pair, position]));
  const bySet = new Map<number, [number, number][]>();
  for (const { ns, ew, set } of meetings) {
    if (!bySet.has(set)) bySet.set(set, []);
    bySet.get(set)?.push([index.get(ns) ?? 0, index.get(ew) ?? 0]);
  }
  const totals = new Int32Array(pairs.length ** 2);
  function add(a: number, b: number, amount: number): void {
    const total = (totals[a * pairs.length + b] ?? 0) + amount;
    totals[a * pairs.length + b] = totals[b * pairs.length + a] = total;
  }
  for (const tables of bySet.values()) {
    tables.forEach(([ns, ew], position) => {
      add(ns, ew, tables.length - 1);
      for (const [otherNs, otherEw] of tables.slice(0, position)) {
        add(ns, otherNs, 1);
        add(ew, otherEw, 1);
        add(ns, otherEw, -1);
        add(ew, otherNs, -1);
      }
    });
  }
  return { pairs, totals };
}

/** With two winners, `areRivals` keeps the measure to pairs that are ranked against each other. */
export function balanceOf<Pair>(
  meetings: readonly Meeting<Pair>[],
  areRivals: (a: Pair, b: Pair) => boolean = () => true,
): Balance {
  const { pairs, totals } = competitionOf(meetings);
  let [count, sum, squares] = [0, 0, 0];
  pairs.forEach((a, i) => {
    pairs.slice(0, i).forEach((b, j) => {
      if (!areRivals(a, b)) return;
      const total = totals[i * pairs.length + j] ?? 0;
      count += 1;
      sum += total;
      squares += total * total;
    });
  });
  if (squares === 0) return { sd: 0, qc: 0, qf: 0 };
  const low = Math.floor(sum / count);
  const high = sum - low * count;
  return {
    sd: Math.sqrt(count * squares - sum * sum) / count,
    qc: (100 * sum * sum) / (count * squares),
    qf: (100 * (high * (low + 1) ** 2 + (count - high) * low ** 2)) / squares,
  };
}
