/** What a count gives, and the arithmetic that pairs and teams share. */
import { callsOn, type Effect, type Seating, type Sheet } from "../model/game";

export interface Total {
  id: string;
  points: number;
  percent: number | null;
  place: number | null;
}

export interface Count {
  totals: Total[];
  /** Each side's matchpoints, by seating. Empty in a team game. */
  points: Record<string, { ns: number | null; ew: number | null }>;
}

export function sum(values: number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

/** The ACBL keeps hundredths. A half goes away from zero. */
export function hundredths(value: number): number {
  return (Math.sign(value) * Math.round(Math.abs(value) * 100 + 1e-7)) / 100 || 0;
}

/** What has been ruled against a contestant, at those seatings. */
export function rulingsAgainst(
  game: Sheet,
  id: string,
  seatings: Seating[] = game.seatings,
): Effect[] {
  return seatings.flatMap((seating) =>
    callsOn(game, seating.id).flatMap(({ effect }) =>
      "side" in effect && seating[effect.side] === id ? effect : [],
    ),
  );
}

export function penaltiesOf(game: Sheet, id: string, top: number): number {
  return sum(
    rulingsAgainst(game, id).map((effect) =>
      effect.kind === "penalty" ? hundredths((effect.points ?? 0) + (effect.tops ?? 0) * top) : 0,
    ),
  );
}

export function isSuspended(game: Sheet, id: string): boolean {
  return rulingsAgainst(game, id).some(({ kind }) => kind === "suspended");
}

/** One more than the number of ranked rivals with a higher total. */
export function withPlaces(
  rows: (Omit<Total, "place"> & { ranked: boolean; field: string | null })[],
): Total[] {
  return rows.map(({ id, points, percent, ranked, field }) => {
    const above = rows.filter(
      (other) => other.ranked && other.field === field && other.points > points,
    );
    return { id, points, percent, place: ranked ? above.length + 1 : null };
  });
}
