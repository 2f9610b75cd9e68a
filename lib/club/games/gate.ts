/** The one gate for writes to a game: lock, authorize, write, republish, bump, audit, commit. */
import type { Tx } from "@/lib/db/client";
import { announce } from "@/lib/db/events";
import type { GameNotice } from "@/lib/games/notice";
import { audit } from "../audit";
import { type Context, requireRole } from "../context";
import { lockGames } from "./lock";
import { writePublication } from "./publication";
import { transaction } from "../transaction";
import { type GameState, loadState } from "./state";

export interface Change<Result> {
  /**
   * What was done, naming no member. It goes in the audit log, and is the public reason if it
   * changes a published result. Null means that nothing was written, as on a retry.
   */
  summary: string | null;
  result: Result;
  /** Spares other tables' phones from reading the game again. */
  only?: GameNotice["only"];
}

export type GameWork<Result> = (tx: Tx, state: GameState) => Promise<Change<Result>>;

/** For writes that a table or a player may make. `work` must do its own authorizing. */
export async function changeGameAs<Result>(
  ctx: Context,
  gameId: string,
  work: GameWork<Result>,
): Promise<Result> {
  const { result, version, only } = await transaction(ctx, async (tx) => {
    await lockGames(tx, { id: gameId });
    const { summary, result, only } = await work(tx, await loadState(tx, gameId));
    if (summary === null) return { result, version: null };

    const { version, status } = await tx.game.update({
      where: { id: gameId },
      data: { version: { increment: 1 } },
      select: { version: true, status: true },
    });
    if (status === "published") {
      await writePublication(tx, await loadState(tx, gameId), summary, ctx.now);
    }
    await audit(tx, ctx, summary, gameId);
    return { result, version, only };
  });
  if (version !== null) announce({ topic: "game", gameId, version, only });
  return result;
}

/** For a director's writes. */
export async function changeGame<Result>(
  ctx: Context,
  gameId: string,
  work: GameWork<Result>,
): Promise<Result> {
  requireRole(ctx, "director");
  return changeGameAs(ctx, gameId, work);
}
