/** Takes back a game that was imported by mistake. The players it added stay on the roster. */
import { z } from "zod";
import { showDate } from "@/lib/dates/local-date";
import type { Game, Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { type Context, requireRole } from "../context";
import { deleteGame, deleteResults, updateGame } from "../games/game-rows";
import { changeGames } from "../games/gate";
import { lockGames } from "../games/lock";
import { loadGame } from "../games/state";
import { id, parse } from "../input";
import { lockLedger } from "../money/ledger";
import { importing } from "./save-event";

export interface Removal {
  game: Game;
  /** Why it cannot be removed. */
  obstacle: string | null;
  /** The results went into a game on the schedule, which goes back to waiting for them. */
  staysScheduled: boolean;
}

async function obstacleTo(tx: Tx, { id: gameId, importDigest }: Game): Promise<string | null> {
  if (importDigest === null) return "This game did not come from a file.";
  const where = { gameId };
  const money = (await tx.ledgerLine.count({ where })) + (await tx.cashCount.count({ where }));
  return money > 0 ? "Money is recorded against this game, so it cannot be removed." : null;
}

async function removalOf(tx: Tx, gameId: string): Promise<Removal> {
  const game = await loadGame(tx, gameId);
  return { game, obstacle: await obstacleTo(tx, game), staysScheduled: !game.madeByImport };
}

export async function previewRemoval(ctx: Context, gameId: string): Promise<Removal> {
  requireRole(ctx, "manager");
  return removalOf(ctx.db, gameId);
}

/** Newest import first. */
export async function latestImports(ctx: Context): Promise<Game[]> {
  requireRole(ctx, "manager");
  const plans = await ctx.db.planRevision.findMany({
    where: { number: 1, game: { importDigest: { not: null } } },
    orderBy: { createdAt: "desc" },
    select: { game: true },
    take: 5,
  });
  return plans.map(({ game }) => game);
}

async function remove(tx: Tx, gameId: string): Promise<Game> {
  await lockLedger(tx);
  await lockGames(tx, { id: gameId });
  const { game, obstacle, staysScheduled } = await removalOf(tx, gameId);
  if (obstacle) throw new UserError(obstacle, "conflict");

  await deleteResults(tx, gameId);
  if (staysScheduled) {
    // Were it to keep the deals, they would be hidden in the game that they really belong to.
    await updateGame(tx, gameId, { status: "scheduled", importDigest: null, dealSetId: null });
  } else {
    await deleteGame(tx, gameId);
  }
  await tx.dealSet.deleteMany({ where: { id: game.dealSetId ?? "", games: { none: {} } } });
  return game;
}

/** Afterward the same file can be imported again. */
export async function removeImport(ctx: Context, input: unknown): Promise<void> {
  requireRole(ctx, "manager");
  const { gameId } = parse(z.object({ gameId: id }), input);
  const summary = ({ date }: Game): string =>
    `Removed the imported results of ${showDate(date, "medium")}`;
  await importing(ctx, () => changeGames(ctx, summary, (tx) => remove(tx, gameId)));
}
