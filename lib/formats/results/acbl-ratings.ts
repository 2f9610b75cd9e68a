/** The ACBL's codes for kinds of game, as ACBLscore and ACBL Live store them. */
const RATINGS = new Map([
  [1, "regular"],
  [2, "club-championship"],
  [20, "nap-club"],
  [21, "nap-unit"],
  [24, "acbl-wide-charity"],
]);

/** Undefined for a game without masterpoints, and for a code we have not identified. */
export function ratingOfCode(code: number): string | undefined {
  return RATINGS.get(code);
}
