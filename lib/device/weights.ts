/** The weights of an assigned score's results, as typed: `30`, `30%` or `1/3`. */

interface Weighted {
  weight: string;
}

export function evenly<Row extends Weighted>(rows: Row[]): Row[] {
  const weight = 100 % rows.length === 0 ? String(100 / rows.length) : `1/${rows.length}`;
  return rows.map((row) => ({ ...row, weight }));
}

/**
 * After a result is added or removed. Weights that were shared out evenly are shared out again.
 * Typed ones stay, and a blank is offered whatever whole percentage is left.
 */
export function reweighed<Row extends Weighted>(before: Row[], after: Row[]): Row[] {
  const even = evenly(before)[0]?.weight;
  if (after.length === 1 || before.length === 1 || before.every(({ weight }) => weight === even))
    return evenly(after);
  const blanks = after.filter(({ weight }) => weight === "");
  const left = after.reduce((rest, { weight }) => rest - Number(weight.replace("%", "")), 100);
  return blanks.length === 1 && Number.isInteger(left) && left > 0
    ? after.map((row) => (row === blanks[0] ? { ...row, weight: String(left) } : row))
    : after;
}
