import type { Contestant } from "./plan";

/** `Pair 3NS`, or a team's name. */
export function titleOf(contestant: Contestant, teams: boolean): string {
  return contestant.teamName ?? `${teams ? "Team" : "Pair"} ${contestant.label}`;
}

/** `Ann Example & Bo Sample`; empty until the players are named. */
export function playerNames(contestant: Contestant): string {
  const names = contestant.players.map((player) => player.name).filter(Boolean);
  return names.join(names.length > 2 ? ", " : " & ");
}

export function contestantsById(contestants: Contestant[]): Map<string, Contestant> {
  return new Map(contestants.map((contestant) => [contestant.id, contestant]));
}

/** The players' names, or the title while there are none. */
export function nameOf(contestant: Contestant, teams: boolean): string {
  return contestant.teamName ?? (playerNames(contestant) || titleOf(contestant, teams));
}

/** `Table 3`, or `Table B3` in a game of several sections. */
export function tableName(at: { section: string; table: number | null }, sections: number): string {
  return `Table ${sections > 1 ? at.section : ""}${at.table ?? "?"}`;
}
