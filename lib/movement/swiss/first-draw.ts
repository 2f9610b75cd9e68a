import { seededRandom, shuffled } from "../random";

/**
 * The order in which to pair the first round, neighbor with neighbor. Given strengths, the top
 * half meets the bottom half and the weakest is left over; equals fall by lot.
 */
export function firstRoundOrder(
  teams: readonly string[],
  seed: number,
  strength?: (team: string) => number,
): string[] {
  const drawn = shuffled(teams, seededRandom(seed));
  if (!strength) return drawn;
  drawn.sort((a, b) => strength(b) - strength(a));
  const half = Math.floor(drawn.length / 2);
  const pairs = drawn
    .slice(0, half)
    .flatMap((team, index) => [team, drawn[half + index] as string]);
  return [...pairs, ...drawn.slice(2 * half)];
}
