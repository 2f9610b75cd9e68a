/** Members as public pages may name them. */
import { searchNames } from "@/lib/names/search";
import type { Context } from "../context";
import { HIDDEN_NAME } from "../games/players";
import { clubSpan, yearUpTo } from "./period";

export interface PublicPlayer {
  /** Null where the name is withheld, so that nothing links to them. */
  id: string | null;
  name: string;
}

/** By the id that results were stored under. Merged duplicates share one object. */
export async function publicPlayers(
  ctx: Context,
  ids: string[],
): Promise<Map<string, PublicPlayer>> {
  const select = { id: true, name: true, hidden: true, erased: true };
  const rows = await ctx.db.member.findMany({
    where: { id: { in: ids } },
    select: { ...select, mergedInto: { select } },
  });
  const people = new Map<string, PublicPlayer>();
  return new Map(
    rows.map((row) => {
      const { id, name, hidden, erased } = row.mergedInto ?? row;
      const person =
        people.get(id) ?? (hidden || erased ? { id: null, name: HIDDEN_NAME } : { id, name });
      people.set(id, person);
      return [row.id, person];
    }),
  );
}

export function surnameOf(name: string): string {
  return name.split(" ").findLast((word) => !/^(jr|sr|ii|iii|iv)\.?$/i.test(word)) ?? name;
}

/** Everyone who played in the club's last year, by surname; or anyone who ever played and fits `query`. */
export async function findPlayers(ctx: Context, query: string): Promise<PublicPlayer[]> {
  const date = query ? undefined : { gte: yearUpTo((await clubSpan(ctx)).to).from };
  const played = await ctx.db.placing.groupBy({ by: ["memberId"], where: { date } });
  const players = await publicPlayers(
    ctx,
    played.map(({ memberId }) => memberId),
  );
  const listed = [...new Set(players.values())]
    .filter(({ id }) => id !== null)
    .sort(
      (a, b) => surnameOf(a.name).localeCompare(surnameOf(b.name)) || a.name.localeCompare(b.name),
    );
  return query ? searchNames(listed, query.slice(0, 100)) : listed;
}
