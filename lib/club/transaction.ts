import type { Tx } from "@/lib/db/client";
import { announce } from "@/lib/db/events";
import { audit } from "./audit";
import type { Context } from "./context";

/**
 * Inside `work` use only `tx`: the embedded database has one connection, so `ctx.db` would wait
 * forever. The long waits let a roomful of tables queue behind an import instead of failing.
 */
export function transaction<Result>(
  ctx: Pick<Context, "db">,
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  return ctx.db.$transaction(work, { maxWait: 30_000, timeout: 120_000 });
}

/** An audited write outside any one game. The announcement drops cached public pages. */
export async function changeClub<Result>(
  ctx: Context,
  summary: string,
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  const result = await transaction(ctx, async (tx) => {
    const result = await work(tx);
    await audit(tx, ctx, summary);
    return result;
  });
  announce({ topic: "club" });
  return result;
}
