/** Putting lists of tables, rounds and boards into words. */

/** `1, 2 and 5`. */
export function listInWords(items: readonly (string | number)[]): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** `1–3, 7`. */
export function showRuns(numbers: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const number of [...new Set(numbers)].sort((a, b) => a - b)) {
    const last = runs.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else runs.push([number, number]);
  }
  return runs.map(([from, to]) => (from === to ? `${from}` : `${from}–${to}`)).join(", ");
}

/** `board 4` or `boards 4–6`. */
export function nameRuns(noun: string, numbers: readonly number[]): string {
  return `${noun}${new Set(numbers).size === 1 ? "" : "s"} ${showRuns(numbers)}`;
}

/** Says which tables need the same boards at the same time. */
export function sharingNotes(
  seats: readonly { round: number; table: number; boards: number[] }[],
): string[] {
  const users = new Map<string, { round: number; tables: number[] }>();
  for (const { round, table, boards } of seats) {
    const key = `${round} ${boards[0]}`;
    users.set(key, { round, tables: [...(users.get(key)?.tables ?? []), table] });
  }
  const roundsOf = new Map<string, number[]>();
  for (const { round, tables } of users.values()) {
    if (tables.length < 2) continue;
    const who = listInWords(tables);
    roundsOf.set(who, [...(roundsOf.get(who) ?? []), round]);
  }
  const allRounds = new Set(seats.map((seat) => seat.round)).size;
  return [...roundsOf].map(([who, rounds]) => {
    const when = rounds.length === allRounds ? "every round" : `in ${nameRuns("round", rounds)}`;
    return `Tables ${who} share boards ${when}.`;
  });
}
