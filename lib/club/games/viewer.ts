/** Gathers the facts that lib/games/visibility.ts decides on. */
import type { Game, Prisma } from "@/lib/db/client";
import { awaitsLatePlay } from "@/lib/games/line-state";
import { seats } from "@/lib/games/sittings";
import { boardsPlayedBy, type Secrecy, type Viewer } from "@/lib/games/visibility";
import { type Context, hasRole, userIdOf } from "../context";
import { loadState } from "./state";

export function isOver(game: Pick<Game, "status">): boolean {
  return game.status === "finished" || game.status === "published";
}

/** The game itself, and every other that may use the same boards. */
export function sharingBoards({ date, time, dealSetId }: Game): Prisma.GameWhereInput {
  return { OR: [{ date, time }, ...(dealSetId ? [{ dealSetId }] : [])] };
}

interface OwnSeat {
  game: Game;
  contestantId: string;
  played: Set<number>;
}

/** The caller's seats in those games where they still have a board to play, a late play included. */
export async function seatsStillToPlay(
  ctx: Context,
  among: Prisma.GameWhereInput,
): Promise<OwnSeat[]> {
  const rows = await ctx.db.playingDirector.findMany({
    where: {
      userId: userIdOf(ctx.actor) ?? "",
      game: { AND: [among, { status: { not: "cancelled" } }] },
    },
  });
  const own: OwnSeat[] = [];
  for (const { gameId, contestantId } of rows) {
    const { game, record } = await loadState(ctx.db, gameId);
    const late = record.lines.some((line) => seats(line, contestantId) && awaitsLatePlay(line));
    if (late || !isOver(game)) {
      own.push({ game, contestantId, played: boardsPlayedBy(record.lines, contestantId) });
    }
  }
  return own;
}

export async function viewerOf(ctx: Context, game: Game): Promise<Viewer> {
  if (!hasRole(ctx.actor, "director")) return { kind: "public" };
  const own = await seatsStillToPlay(ctx, sharingBoards(game));
  const here = own.find((seat) => seat.game.id === game.id);
  const elsewhere = own.filter((seat) => seat !== here).map(({ played }) => played);
  const only =
    elsewhere[0] &&
    [...elsewhere[0]].filter((board) => elsewhere.every((played) => played.has(board)));
  return here
    ? { kind: "contestants", ids: [here.contestantId], only }
    : { kind: "director", only };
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
