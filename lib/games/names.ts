import type { Contestant } from "./plan";

/** `Pair 3NS`, or a team's name. */
export function titleOf(contestant: Contestant, teams: boolean): string {
  return contestant.teamName ?? `${teams ? "Team" : "Pair"} ${contestant.label}`;
}

/** `Ann Example & Bo Sample`, or with commas for more than two. */
export function joinNames(names: readonly string[]): string {
  return names.join(names.length > 2 ? ", " : " & ");
}

/** Empty until the players are named. */
export function playerNames({ players }: { players: readonly { name: string }[] }): string {
  return joinNames(players.map((player) => player.name).filter(Boolean));
}

/** `Pair 3NS: Ann Example & Bo Sample`, for a list to choose from. */
export function titleWithNames(contestant: Contestant, teams: boolean): string {
  return [titleOf(contestant, teams), playerNames(contestant)].filter(Boolean).join(": ");
}

export function contestantsById(contestants: Contestant[]): Map<string, Contestant> {
  return new Map(contestants.map((contestant) => [contestant.id, contestant]));
}

/** The players' names, or the title while there are none. */
export function nameOf(contestant: Contestant, teams: boolean): string {
  return contestant.teamName ?? (playerNames(contestant) || titleOf(contestant, teams));
}

/** How many sections a game has, from its seatings, lines, sittings or movements. */
export function sectionCount(rows: readonly { section: string }[]): number {
  return new Set(rows.map(({ section }) => section)).size;
}

interface AtTable<Table> {
  section: string | null;
  table: Table;
}

/** `3`, or in a game of several sections `A3` and `B3`. */
export function tableNumber({ section, table }: AtTable<number>, sections: number): string {
  return `${sections > 1 ? (section ?? "") : ""}${table}`;
}

/** `Table 3` or `Table A3`. Null for a board at no table, as a file or a repair may give. */
export function tableName(at: AtTable<number>, sections: number): string;
export function tableName(at: AtTable<number | null>, sections: number): string | null;
export function tableName(
  { section, table }: AtTable<number | null>,
  sections: number,
): string | null {
  return table === null ? null : `Table ${tableNumber({ section, table }, sections)}`;
}
