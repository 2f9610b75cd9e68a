/** Law 78B: the smallest difference in points worth 1, 2 ... 24 IMPs. */
const THRESHOLDS: readonly number[] = [
  20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600, 750, 900, 1100, 1300, 1500, 1750, 2000,
  2250, 2500, 3000, 3500, 4000,
];

/** The IMPs for a difference in points, with the sign of the difference. */
export function impsFor(difference: number): number {
  const size = Math.abs(difference);
  const next = THRESHOLDS.findIndex((threshold) => threshold > size);
  const imps = next === -1 ? THRESHOLDS.length : next;
  return difference < 0 && imps > 0 ? -imps : imps;
}
