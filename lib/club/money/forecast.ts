/** What the form for a game needs in order to show its likely margin. */
import { addDays } from "@/lib/dates/local-date";
import { today } from "../club";
import { type Context, requireRole } from "../context";
import { gameSizes } from "./attendance";
import { type DatedRates, isMoneyTracked, rateHistory } from "./settings";

export interface Forecast {
  /** By format: the average of its games in the last 90 days, to the nearest whole table. */
  usualTables: Record<string, number>;
  rates: DatedRates[];
}

/** Null if the club keeps its money elsewhere. */
export async function forecast(ctx: Context): Promise<Forecast | null> {
  requireRole(ctx, "manager");
  if (!(await isMoneyTracked(ctx.db))) return null;
  const date = await today(ctx);
  const sizes = await gameSizes(ctx.db, addDays(date, -90), date);
  const games = await ctx.db.game.findMany({
    where: { id: { in: sizes.filter(({ tables }) => tables > 0).map(({ id }) => id) } },
    select: { id: true, formatId: true },
  });
  const usualTables: Record<string, number> = {};
  for (const format of new Set(games.map(({ formatId }) => formatId))) {
    const own = sizes.filter((size) =>
      games.some(({ id, formatId }) => id === size.id && formatId === format),
    );
    usualTables[format] = Math.round(own.reduce((sum, { tables }) => sum + tables, 0) / own.length);
  }
  return { usualTables, rates: await rateHistory(ctx.db) };
}
