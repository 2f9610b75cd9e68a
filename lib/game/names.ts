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

/** `1st`, `2nd`, `11th`. */
export function ordinal(place: number): string {
  const teen = place % 100 >= 11 && place % 100 <= 13;
  return `${place}${(teen ? undefined : ["th", "st", "nd", "rd"][place % 10]) ?? "th"}`;
}
