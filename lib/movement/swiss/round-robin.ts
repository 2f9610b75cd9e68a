import type { Draw, OddTeamRule } from "./draw";

/** The circle method: one team stays put and the others turn round it. Null is the bye. */
function circle(teams: readonly string[]): Draw[] {
  const [fixed = null, ...turning] = teams.length % 2 === 0 ? teams : [null, ...teams];
  const at = (place: number): string => turning[place % turning.length] as string;
  return turning.map((_, round) => {
    const matches: Draw["matches"] = fixed === null ? [] : [[fixed, at(round)]];
    for (let step = 1; 2 * step < turning.length; step++) {
      matches.push([at(round + step), at(round + turning.length - step)]);
    }
    return { matches, threeWays: [], bye: fixed === null ? at(round) : null };
  });
}

/** Every team meets the teams `step` places above and below it. */
function ringsAt(teams: readonly string[], step: number): string[][] {
  const left = new Set(teams.keys());
  const rings: string[][] = [];
  for (const start of left) {
    const ring: string[] = [];
    for (let place = start; left.delete(place); place = (place + step) % teams.length) {
      ring.push(teams[place] as string);
    }
    rings.push(ring);
  }
  return rings;
}

/** Every team meets every other once. A draw of three-ways takes two rounds, and nobody sits out. */
export function roundRobin(teams: readonly string[], oddTeams: OddTeamRule): Draw[] {
  if (teams.length % 2 === 0 || oddTeams === "bye") return circle(teams);
  return Array.from({ length: (teams.length - 1) / 2 }, (_, index) => ({
    matches: [],
    threeWays: ringsAt(teams, index + 1),
    bye: null,
  }));
}

export function roundRobinRounds(teams: number, oddTeams: OddTeamRule): number {
  return teams % 2 === 1 && oddTeams === "bye" ? teams : teams - 1;
}
