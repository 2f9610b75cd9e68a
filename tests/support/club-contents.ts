/** What a club holds, read through the product and not through the backup code. */
import { gameResults } from "@/lib/club/results/results";
import type { Db } from "@/lib/db/client";
import { resultsJson } from "@/lib/games/results-json";

type Finish = [label: string, names: string[], place: number | null, points: number];

/** Each published game's ranking, as a visitor sees it. */
export async function publishedRankings(db: Db): Promise<Record<string, Finish[]>> {
  const rankings: Record<string, Finish[]> = {};
  for (const { id } of await db.game.findMany({ where: { status: "published" } })) {
    const { record, scored } = await gameResults(
      { db, actor: { kind: "visitor" }, now: new Date() },
      id,
    );
    rankings[id] = resultsJson("", record, scored).standings.map(
      ({ pair, names, place, points }) => [pair, names, place, points],
    );
  }
  return rankings;
}

/** By this day the demo has played only its first few games. */
export const EARLY_DEMO = new Date("2026-11-10T18:00:00Z");

export async function headCounts(db: Db): Promise<Record<string, number | null>> {
  return {
    members: await db.member.count(),
    games: await db.game.count(),
    entries: await db.entry.count(),
    rulings: await db.ruling.count(),
    centsPaid: (await db.ledgerLine.aggregate({ _sum: { paid: true } }))._sum.paid,
  };
}
