/** The round clock. It lives on the server, so every screen shows the same time. */
import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { type Clock, secondsLeftAt } from "@/lib/games/room/clock";
import { finalRound } from "@/lib/games/room/play-order";
import { type Context, requireRole } from "../context";
import { changeGame } from "../games/gate";
import { parse } from "../input";

export async function loadClock(tx: Tx, gameId: string): Promise<Clock | null> {
  const row = await tx.roundClock.findUnique({ where: { gameId }, omit: { gameId: true } });
  return row && { ...row, endsAt: row.endsAt?.getTime() ?? null };
}

const ROUND = "Enter a round from 1 to 99.";
const MINUTES = "Enter a round length from 1 to 300 minutes.";

const clockChange = z.discriminatedUnion("change", [
  z.object({
    change: z.literal("start"),
    round: z.coerce.number(ROUND).int(ROUND).min(1, ROUND).max(99, ROUND),
    minutes: z.coerce.number(MINUTES).int(MINUTES).min(1, MINUTES).max(300, MINUTES),
  }),
  z.object({ change: z.enum(["pause", "resume", "longer", "shorter"]) }),
]);

function changed(clock: Clock | null, order: z.output<typeof clockChange>, now: number): Clock {
  const running = (base: Omit<Clock, "endsAt">): Clock => ({
    ...base,
    endsAt: now + base.secondsLeft * 1000,
  });
  if (order.change === "start") {
    return running({ round: order.round, minutes: order.minutes, secondsLeft: order.minutes * 60 });
  }
  if (!clock) throw new UserError("The clock has not been started.", "conflict");
  const extra = { longer: 60, shorter: -60, pause: 0, resume: 0 }[order.change];
  const next = {
    ...clock,
    secondsLeft: Math.max(0, Math.max(0, secondsLeftAt(clock, now)) + extra),
  };
  const stopped = order.change === "pause" || (order.change !== "resume" && clock.endsAt === null);
  return stopped ? { ...next, endsAt: null } : running(next);
}

export async function changeClock(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const order = parse(clockChange, input);
  return changeGame(ctx, gameId, async (tx, { plan }) => {
    const last = finalRound(plan);
    if (order.change === "start" && last > 0 && order.round > last) {
      throw new UserError(`The game ends after round ${last}.`, "invalid", "round");
    }
    const clock = changed(await loadClock(tx, gameId), order, ctx.now.getTime());
    const data = { ...clock, endsAt: clock.endsAt === null ? null : new Date(clock.endsAt) };
    await tx.roundClock.upsert({ where: { gameId }, create: { gameId, ...data }, update: data });
    return { summary: `Set the clock for round ${clock.round}`, result: undefined };
  });
}
