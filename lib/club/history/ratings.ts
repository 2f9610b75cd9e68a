import { type Field, strengths } from "@/lib/ladder/strength";
import type { Context } from "../context";
import type { Period } from "./period";

export interface Rating {
  strength: number;
  games: number;
}

/** Fewer say more about luck than about the player. */
export const GAMES_FOR_A_RATING = 5;

async function fit(ctx: Context, { from, to }: Period): Promise<Map<string, Rating>> {
  const rows = await ctx.db.$queryRaw<{ field: string; players: string[]; percent: number }[]>`
    SELECT p."gameId" || coalesce(p.direction, '') AS field, min(p.percent) AS percent,
      array_agg(DISTINCT coalesce(m."mergedIntoId", m.id)) AS players
    FROM "Placing" p JOIN "Member" m ON m.id = p."memberId"
    WHERE p.date BETWEEN ${from} AND ${to} AND p.percent IS NOT NULL
    GROUP BY p."gameId", p.direction, p."contestantId"`;
  const fields = new Map<string, Field>();
  const games = new Map<string, number>();
  for (const row of rows) {
    fields.set(row.field, [...(fields.get(row.field) ?? []), row]);
    for (const id of row.players) games.set(id, (games.get(id) ?? 0) + 1);
  }
  const rated = [...strengths([...fields.values()])].map(
    ([id, strength]) => [id, { strength, games: games.get(id) ?? 0 }] as const,
  );
  return new Map(rated.filter(([, rating]) => rating.games >= GAMES_FOR_A_RATING));
}

let last: { key: string; ratings: Map<string, Rating> } | undefined;

/** By member id. Every player's page asks for the same fit, so it is kept until a result or a merge changes it. */
export async function ratingsFor(ctx: Context, period: Period): Promise<Map<string, Rating>> {
  const games = await ctx.db.game.aggregate({
    where: { date: { gte: period.from, lte: period.to }, status: "published" },
    _sum: { version: true },
    _max: { id: true },
    _count: true,
  });
  const key = JSON.stringify([
    period,
    games,
    await ctx.db.member.count({ where: { mergedIntoId: { not: null } } }),
  ]);
  if (last?.key === key) return last.ratings;
  const ratings = await fit(ctx, period);
  last = { key, ratings };
  return ratings;
}
