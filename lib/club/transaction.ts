import type { Tx } from "@/lib/db/client";
import { announce } from "@/lib/db/events";
import { withinTransaction } from "@/lib/db/open-transaction";
import { audit } from "./audit";
import type { Context } from "./context";

/** Inside `work`, `ctx.db` is `tx`, and another transaction joins this one. */
export function transaction<Result>(
  ctx: Pick<Context, "db">,
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  return withinTransaction(ctx.db, work);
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
