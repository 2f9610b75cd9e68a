/** A strength for each player that allows for partner and field. docs/history.md gives the method. */

/** The pairs who were ranked against each other in one game. */
export type Field = { players: string[]; percent: number }[];

/** One night's luck (about 6 points) against the spread of players (about 5), squared. */
export const CAUTION = 1.5;

const MOST_STEPS = 200;

type Vector = number[];

const dot = (a: Vector, b: Vector): number =>
  a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);
const plus = (a: Vector, times: number, b: Vector): Vector =>
  a.map((value, at) => value + times * (b[at] ?? 0));

function centered(values: Vector): Vector {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return values.map((value) => value - mean);
}

/** Conjugate gradients: solves `apply(x) = target` for a symmetric, positive `apply`. */
function solve(apply: (x: Vector) => Vector, target: Vector): Vector {
  let [x, left, direction] = [target.map(() => 0), target, target];
  for (let step = 0; step < MOST_STEPS && dot(left, left) > 1e-10; step++) {
    const image = apply(direction);
    const size = dot(left, left) / dot(direction, image);
    const next = plus(left, -size, image);
    x = plus(x, size, direction);
    direction = plus(next, dot(next, next) / dot(left, left), direction);
    left = next;
  }
  return x;
}

/**
 * The percentage each player would expect with an equal partner in an average field. A pair is
 * expected to beat its field's mean score by as much as its mean strength beats the field's.
 */
export function strengths(fields: Field[]): Map<string, number> {
  const ids = [...new Set(fields.flat().flatMap(({ players }) => players))];
  const places = new Map(ids.map((id, at) => [id, at]));
  const seats = fields.map((field) =>
    field.map(({ players }) => players.map((id) => places.get(id) ?? 0)),
  );

  // A partner whom the club cannot name counts as average.
  const share = (pair: number[]): number => 1 / Math.max(2, pair.length);
  const expected = (strength: Vector): Vector[] =>
    seats.map((pairs) =>
      centered(
        pairs.map((pair) => share(pair) * pair.reduce((sum, at) => sum + (strength[at] ?? 0), 0)),
      ),
    );
  const byPlayer = (margins: Vector[]): Vector => {
    const totals = ids.map(() => 0);
    seats.forEach((pairs, field) =>
      pairs.forEach((pair, row) => {
        for (const at of pair)
          totals[at] = (totals[at] ?? 0) + share(pair) * (margins[field]?.[row] ?? 0);
      }),
    );
    return totals;
  };

  const margins = fields.map((field) => centered(field.map(({ percent }) => percent)));
  const fitted = solve(
    (strength) => plus(byPlayer(expected(strength)), CAUTION, strength),
    byPlayer(margins),
  );
  return new Map(ids.map((id, at) => [id, 50 + (fitted[at] ?? 0)]));
}
