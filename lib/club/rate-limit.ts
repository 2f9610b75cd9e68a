import { UserError } from "@/lib/errors/user-error";
import type { Context } from "./context";

export interface Limit {
  key: string;
  attempts: number;
  minutes: number;
}

/** Counts one attempt, and refuses it past the limit. Counting first leaves no race to win. */
export async function countAttempt(ctx: Context, limit: Limit): Promise<void> {
  const resetsAt = new Date(ctx.now.getTime() + limit.minutes * 60_000);
  await ctx.db.rateLimit.deleteMany({ where: { resetsAt: { lte: ctx.now } } });
  const { count } = await ctx.db.rateLimit.upsert({
    where: { key: limit.key },
    create: { key: limit.key, count: 1, resetsAt },
    update: { count: { increment: 1 } },
  });
  if (count > limit.attempts) refuse(limit);
}

/** For checks too frequent to write each one down: only their failures are counted. */
export async function requireAttemptsLeft(ctx: Context, limit: Limit): Promise<void> {
  const used = await ctx.db.rateLimit.findUnique({ where: { key: limit.key } });
  if (used && used.resetsAt > ctx.now && used.count >= limit.attempts) refuse(limit);
}

function refuse(limit: Limit): never {
  throw new UserError(`Too many tries. Wait ${limit.minutes} minutes.`, "rate-limited");
}

/** Takes back an attempt that proved good, so that a whole room can share one address. */
export async function forgiveAttempt(ctx: Context, limit: Limit): Promise<void> {
  await ctx.db.rateLimit.updateMany({
    where: { key: limit.key, count: { gt: 0 } },
    data: { count: { decrement: 1 } },
  });
}
