/**
 * A board's value is worked out as an exact fraction, rounded once as the rule set says, and then
 * held as a whole number of ticks. Totals are sums of whole numbers, so they are exact in any order.
 */
import type Fraction from "fraction.js";

/** The finest step any rule set keeps is 0.0001 of a matchpoint or IMP. */
export const TICKS_PER_POINT = 10_000;
export const HUNDREDTH = TICKS_PER_POINT / 100;

/** The nearest whole number to `numerator / denominator`. A half goes away from zero. */
export function divideRounded(numerator: bigint, denominator: bigint): number {
  const size = numerator < 0n ? -numerator : numerator;
  const rounded = (2n * size + denominator) / (2n * denominator);
  return Number(numerator < 0n ? -rounded : rounded);
}

/** Rounds to a multiple of `step` ticks. A half goes away from `pivot`, itself such a multiple. */
export function roundToTicks(points: Fraction, step: number, pivot: number = 0): number {
  const distance = points.s * points.n * BigInt(TICKS_PER_POINT) - BigInt(pivot) * points.d;
  return pivot + step * divideRounded(distance, points.d * BigInt(step));
}

export function toTicks(points: number): number {
  return Math.round(points * TICKS_PER_POINT);
}

export function toPoints(ticks: number): number {
  return ticks / TICKS_PER_POINT;
}
