/** A day with no game, and why. It is kept as a canceled game, so every list shows it. */
import { z } from "zod";
import { showDate } from "@/lib/dates/local-date";
import type { Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { NO_GAME_TITLE } from "@/lib/formats/schedule/schedule";
import { getClub } from "../club";
import { type Context, requireRole } from "../context";
import { lockGames } from "../games/lock";
import { sendSoon } from "../outbox/queue";
import { localDate, parse, text } from "../input";
import { changeClub } from "../transaction";
import { type Told, writeChange } from "./changes";
import { lockCalendar } from "./fields";
import { REGULAR_KIND } from "./game-types";

export { NO_GAME_TITLE };

/** The time at which the club has most often played. */
export async function usualTime(tx: Tx): Promise<string> {
  const [commonest] = await tx.game.groupBy({
    by: ["time"],
    where: { status: { not: "cancelled" } },
    orderBy: [{ _count: { time: "desc" } }, { time: "asc" }],
    take: 1,
  });
  return commonest?.time ?? "19:00";
}

export async function writeNoGame(
  tx: Tx,
  day: { date: string; time: string; cancelReason: string | null },
): Promise<void> {
  const { venueId } = await getClub({ db: tx });
  const { id: formatId } = await tx.gameFormat.findFirstOrThrow({ orderBy: { position: "asc" } });
  const blank = { title: NO_GAME_TITLE, formatId, kindId: REGULAR_KIND, venueId };
  await tx.game.create({ data: { ...day, ...blank, status: "cancelled" } });
}

const closure = z.object({ date: localDate, reason: text("the reason") });

/** Cancels the day's games, or marks the day if it has none. */
export async function closeDay(ctx: Context, input: unknown): Promise<Told> {
  requireRole(ctx, "manager");
  const { date, reason: cancelReason } = parse(closure, input);
  const told: Told = { emailed: 0, unreached: [] };
  await changeClub(ctx, `Marked no game on ${showDate(date, "medium")}`, async (tx) => {
    await lockCalendar(tx);
    await lockGames(tx, { date });
    const games = await tx.game.findMany({ where: { date } });
    if (games.some(({ status }) => status !== "scheduled" && status !== "cancelled")) {
      throw new UserError("A game has already started on that day.", "conflict");
    }
    if (games.length === 0)
      await writeNoGame(tx, { date, time: await usualTime(tx), cancelReason });
    for (const game of games) {
      const change = await writeChange(tx, ctx.now, game, { status: "cancelled", cancelReason });
      told.emailed += change.emailed;
      told.unreached.push(...change.unreached);
    }
  });
  sendSoon();
  return told;
}
