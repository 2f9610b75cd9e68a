/** Values the bridge results on one board by any method. Artificial scores are left for later. */
import Fraction from "fraction.js";
import type { Side } from "@/lib/bridge/seat";
import type { Field, ScoringMethod } from "./method";
import { type ComparedAward, isArtificial, type SideAward } from "./side-award";

export interface TravelerLine {
  readonly ns: SideAward | null;
  readonly ew: SideAward | null;
  readonly group: string;
}

export interface GroupValues {
  /** In ticks. */
  values: Map<SideAward, number>;
  datum: number | undefined;
}

/** How many tables hold each award. */
type Tally = Map<ComparedAward, number>;

function tallyByGroup(lines: TravelerLine[], side: Side): Map<string, Tally> {
  const groups = new Map<string, Tally>();
  for (const line of lines) {
    const award = side === "NS" ? line.ns : line.ew;
    if (!award || isArtificial(award)) continue;
    let tally = groups.get(line.group);
    if (!tally) groups.set(line.group, (tally = new Map<ComparedAward, number>()));
    tally.set(award, (tally.get(award) ?? 0) + 1);
  }
  return groups;
}

function sizeOf(tally: Tally): number {
  let size = 0;
  for (const count of tally.values()) size += count;
  return size;
}

/** Adds weight to a score, or takes it away. */
function addWeight(weights: Map<number, Fraction>, score: number, weight: Fraction): void {
  weights.set(score, weights.get(score)?.add(weight) ?? weight);
}

function lowestFirst(weights: Map<number, Fraction>): Field["frequencies"] {
  return [...weights].sort(([a], [b]) => a - b);
}

function frequenciesOf(tally: Tally, sign: number): Field["frequencies"] {
  const weights = new Map<number, Fraction>();
  for (const [award, count] of tally) {
    const tables = new Fraction(count);
    if (award.kind === "self-inflicted") addWeight(weights, sign * award.tableScore, tables);
    else {
      for (const { weight, nsScore } of award.scores) {
        addWeight(weights, sign * nsScore, weight === "1" ? tables : tables.mul(weight));
      }
    }
  }
  return lowestFirst(weights);
}

/** Law 12C1e: the table result, plus what the infraction cost before the side's own error. */
function selfInflictedValue(
  award: Extract<ComparedAward, { kind: "self-inflicted" }>,
  field: Field,
  sign: number,
  method: ScoringMethod,
): Fraction {
  const actual = sign * award.tableScore;
  const valueInstead = (score: number): Fraction => {
    const weights = new Map(field.frequencies);
    addWeight(weights, actual, new Fraction(-1));
    addWeight(weights, score, new Fraction(1));
    return method.compare({ ...field, frequencies: lowestFirst(weights) }).valueOf(score);
  };
  const withoutOwnError = Math.max(sign * award.withoutOwnError, actual);
  const damage = valueInstead(sign * award.withoutInfraction).sub(valueInstead(withoutOwnError));
  return damage.gt(0) ? valueInstead(actual).add(damage) : valueInstead(actual);
}

function valueGroup(tally: Tally, field: Field, sign: number, method: ScoringMethod): GroupValues {
  const { valueOf, datum } = method.compare(field);
  const values = new Map<SideAward, number>();
  for (const award of tally.keys()) {
    // Law 12C1c: each outcome is valued first and weighted after. Raw scores are never averaged.
    const exact =
      award.kind === "self-inflicted"
        ? selfInflictedValue(award, field, sign, method)
        : award.scores
            .map(({ weight, nsScore }) => {
              const value = valueOf(sign * nsScore);
              return weight === "1" ? value : value.mul(weight);
            })
            .reduce((sum, value) => sum.add(value));
    values.set(award, method.round(exact));
  }
  return { values, datum };
}

/**
 * One side's values, by fouled-board group. Each side has a field of its own: after a split score,
 * East-West's points are not the top less North-South's, even at the other tables.
 */
export function valueSide(
  lines: TravelerLine[],
  side: Side,
  method: ScoringMethod,
): Map<string, GroupValues> {
  const sign = side === "NS" ? 1 : -1;
  const groups = tallyByGroup(lines, side);
  const sizes = [...groups.values()].map(sizeOf);
  const largestGroup = sizes.reduce((most, size) => Math.max(most, size), 0);
  const fouled = groups.size > 1 ? { largestGroup } : null;
  return new Map(
    [...groups].map(([group, tally]) => {
      const field = { frequencies: frequenciesOf(tally, sign), size: sizeOf(tally), fouled };
      return [group, valueGroup(tally, field, sign, method)];
    }),
  );
}
