/** The tables that have tapped "Director, please" and are still waiting, the longest first. */
import { BARE_CALL } from "@/lib/calls/kinds";
import { tableName } from "@/lib/games/names";
import { type Context, requireRole } from "../context";
import { gameDetails } from "../games/directed-game";
import { sectionCounts } from "../section-counts";

export interface CallingTables {
  gameId: string;
  version: number;
  calls: { id: string; table: string | null }[];
}

/** Every director's screen reads this, so it does not load the game's results. */
export async function callingTables(ctx: Context, gameId: string): Promise<CallingTables> {
  requireRole(ctx, "director");
  const { version } = await gameDetails(ctx, gameId);
  const rows = await ctx.db.call.findMany({
    where: { gameId, kind: BARE_CALL, status: "open" },
    select: { id: true, gameId: true, section: true, table: true },
    orderBy: [{ createdAt: "asc" }, { table: "asc" }],
  });
  const sections = (await sectionCounts(ctx.db, rows))(gameId);
  return {
    gameId,
    version,
    calls: rows.map((row) => ({ id: row.id, table: tableName(row, sections) })),
  };
}
