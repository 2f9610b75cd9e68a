/** Butler and cross-IMPs. Both are matters of regulation (Law 78D), not of Law. */
import Fraction from "fraction.js";
import { impsFor } from "./imps";
import { averageAward, type Field, type Rules, type ScoringMethod } from "./method";
import { HUNDREDTH, roundToTicks, TICKS_PER_POINT } from "./ticks";

/** Law 12C2b gives 3. The EBU gives 2, as a swing against a whole field is smaller. */
const AVERAGE_PLUS_IMPS: Record<Rules, number> = { acbl: 3, ebu: 2 };

function artificialImps(rules: Rules): ScoringMethod["artificial"] {
  const plus = new Fraction(AVERAGE_PLUS_IMPS[rules]);
  const standard = { "A+": plus, A: new Fraction(0), "A-": plus.neg() };
  return (award, usual) =>
    award.kind === "percent"
      ? plus.mul(Math.sign(award.percent - 50))
      : averageAward(award.average, standard, usual, rules);
}

/** The mean of the field without `drop` tables' worth at each end, to the nearest 10. */
function datumOf({ frequencies, size }: Field, drop: Fraction): number {
  const [from, to] = [drop, drop.neg().add(size)];
  let sum = new Fraction(0);
  let below = new Fraction(0);
  for (const [score, frequency] of frequencies) {
    const above = below.add(frequency);
    const kept = (above.lt(to) ? above : to).sub(below.gt(from) ? below : from);
    if (kept.gt(0)) sum = sum.add(kept.mul(score));
    below = above;
  }
  return roundToTicks(sum.div(to.sub(from)), 10 * TICKS_PER_POINT) / TICKS_PER_POINT;
}

/** Each result is IMPed against the datum, which leaves out the best and the worst score. */
export function butler(expected: number, rules: Rules): ScoringMethod {
  function dropAtEachEnd({ size, fouled }: Field): Fraction {
    if (size < 3) return new Fraction(0);
    // A fouled board's group stands in for the whole field, so each table counts for more.
    return fouled ? new Fraction(size, expected) : new Fraction(1);
  }
  return {
    top: null,
    compare(field) {
      const datum = datumOf(field, dropAtEachEnd(field));
      return { datum, valueOf: (score) => new Fraction(impsFor(score - datum)) };
    },
    artificial: artificialImps(rules),
    round: (imps) => roundToTicks(imps, rules === "ebu" ? TICKS_PER_POINT : HUNDREDTH),
  };
}

/** Each result is IMPed against every other, and the sum divided by the number of comparisons. */
export function crossImps(rules: Rules): ScoringMethod {
  return {
    top: null,
    // A table's comparisons with itself cancel, weighted or not, so they need not be left out.
    compare: ({ frequencies, size }) => ({
      valueOf: (score) =>
        frequencies
          .reduce(
            (sum, [other, count]) => sum.add(count.mul(impsFor(score - other))),
            new Fraction(0),
          )
          .div(Math.max(size - 1, 1)),
    }),
    artificial: artificialImps(rules),
    round: (imps) => roundToTicks(imps, 1),
  };
}
