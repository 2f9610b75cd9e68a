/** The vocabulary of pairing teams. Teams are named by id. */

export const ODD_TEAM_RULES = ["three-way", "bye"] as const;
export type OddTeamRule = (typeof ODD_TEAM_RULES)[number];

/** Who meets whom in one round. */
export interface Draw {
  matches: [home: string, away: string][];
  /**
   * Rings in which each team plays both its neighbors, over two legs. A ring has three teams,
   * except in a round robin or a field of five, where the other two would have to meet twice.
   */
  threeWays: string[][];
  bye: string | null;
}

export interface SwissTeam {
  id: string;
  /** Victory points so far. */
  score: number;
  /** Everyone it has been drawn against. */
  opponents: string[];
  hadBye: boolean;
  threeWays: number;
  /** It spends this round on the second leg of a three-way. */
  busy: boolean;
  /** It withdraws after this round, so it could not finish a three-way. */
  leaving?: boolean;
}

export interface SwissField {
  /** Best first. */
  teams: SwissTeam[];
  /** Counting the round to be paired. */
  roundsLeft: number;
  oddTeams: OddTeamRule;
}

/** Each member of a ring with the next. */
export function neighbors<T>(ring: readonly T[]): [T, T][] {
  return ring.map((team, index) => [team, ring[(index + 1) % ring.length] as T]);
}

export function meetings(draw: Draw): [string, string][] {
  return [...draw.matches, ...draw.threeWays.flatMap(neighbors)];
}

export function ringSize(teams: number): number {
  return teams === 5 ? 5 : 3;
}
