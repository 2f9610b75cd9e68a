/** Gathers the facts that lib/game/visibility.ts decides on. */
import type { Game } from "@/lib/db/client";
import type { Secrecy, Viewer } from "@/lib/game/visibility";
import { type Context, hasRole } from "../context";

export function isOver(game: Pick<Game, "status">): boolean {
  return game.status === "finished" || game.status === "published";
}

export async function viewerOf(ctx: Context, game: Game): Promise<Viewer> {
  const { actor } = ctx;
  if (!hasRole(actor, "director")) return { kind: "public" };
  if (actor.kind !== "user" || isOver(game)) return { kind: "director" };
  const playing = await ctx.db.playingDirector.findUnique({
    where: { gameId_userId: { gameId: game.id, userId: actor.userId } },
  });
  return playing ? { kind: "contestants", ids: [playing.contestantId] } : { kind: "director" };
}

/** Two games in play at one time may be sharing boards even when no deals were loaded. */
export async function secrecyOf(ctx: Pick<Context, "db">, game: Game): Promise<Secrecy> {
  const elsewhere = await ctx.db.game.count({
    where: {
      id: { not: game.id },
      OR: [
        { date: game.date, time: game.time, status: "playing" },
        ...(game.dealSetId
          ? [
              {
                dealSetId: game.dealSetId,
                status: { in: ["scheduled" as const, "playing" as const] },
              },
            ]
          : []),
      ],
    },
  });
  return {
    over: isOver(game),
    dealsInPlayElsewhere: elsewhere > 0,
    latePlaysPending: game.importDigest === null,
  };
}
