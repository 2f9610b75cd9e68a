/** Which strat a pair plays in, and limits that would suit the night's field. */

/** Highest first. `limit` is the holding a pair must be under; null is open. */
type Strats = { name: string; limit: number | null }[];

export type StratBy = "average" | "higher";

export const STRAT_NAMES = ["A", "B", "C"] as const;

/** The limits that clubs use. */
const USUAL_LIMITS = [
  5, 10, 20, 50, 100, 200, 300, 500, 750, 1000, 1250, 1500, 2000, 2500, 3000, 5000,
];

/** Enough for overall awards, and for a place in each direction of a Mitchell. */
const FEWEST_IN_STRAT = 5;

/** A pair's or team's holding, from the players whose holding is known. Null if none is. */
export function holdingOf(players: { masterpoints?: number }[], by: StratBy): number | null {
  const known = players.flatMap(({ masterpoints }) => masterpoints ?? []);
  if (known.length === 0) return null;
  if (by === "higher") return Math.max(...known);
  return known.reduce((sum, holding) => sum + holding) / known.length;
}

/** The index of the lowest strat the holding fits. An unknown holding plays in the top one. */
export function stratIndexFor(holding: number | null, strats: Strats): number {
  if (holding === null) return 0;
  return Math.max(
    0,
    strats.findLastIndex(({ limit }) => limit === null || holding < limit),
  );
}

/**
 * Up to three strats of about equal size under `topLimit`, the limit of the game itself. A field
 * too small or too even to divide gets fewer.
 */
export function suggestStrats(holdings: (number | null)[], topLimit: number | null = null): Strats {
  const countUnder = (limit: number): number =>
    holdings.filter((holding) => holding !== null && holding < limit).length;
  const candidates = USUAL_LIMITS.filter((limit) => limit < (topLimit ?? Infinity))
    .map((limit) => ({ limit, count: countUnder(limit) }))
    .filter(({ count }) => count >= FEWEST_IN_STRAT && count <= holdings.length - 2);

  const threeWays = candidates.flatMap((middle) =>
    candidates.filter(({ count }) => count <= middle.count - 2).map((lowest) => [middle, lowest]),
  );
  const splits = threeWays.length > 0 ? threeWays : candidates.map((only) => [only]);
  const unevenness = (split: typeof candidates): number =>
    [holdings.length, ...split.map(({ count }) => count)].reduce(
      (sum, count, index) => sum + (count - (split[index]?.count ?? 0)) ** 2,
      0,
    );
  // Of equally even splits the highest limits win, since a higher limit pays more.
  const best = splits.reverse().sort((a, b) => unevenness(a) - unevenness(b))[0] ?? [];
  const limits = [topLimit, ...best.map(({ limit }) => limit)];
  return limits.map((limit, index) => ({ name: STRAT_NAMES[index] ?? "", limit }));
}
