import type { Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { type Context, requireRole, requireUser } from "../context";
import { changeGame } from "../games/gate";
import { requireGate } from "../games/open-gate";

/** Hides from this director every board that the contestant has yet to play. Null shows them again. */
export async function setPlayingAs(
  ctx: Context,
  gameId: string,
  contestantId: string | null,
): Promise<void> {
  requireRole(ctx, "director");
  const { userId } = requireUser(ctx);
  return changeGame(ctx, gameId, async (tx, { plan }) => {
    await tx.playingDirector.deleteMany({ where: { gameId, userId } });
    if (contestantId === null)
      return { summary: "Stopped hiding unplayed boards", result: undefined };
    if (!plan.contestants.some(({ id }) => id === contestantId)) {
      throw new UserError("That pair is not in this game.", "not-found", "contestantId");
    }
    await tx.playingDirector.create({ data: { gameId, userId, contestantId } });
    return { summary: "Hid the boards they have yet to play", result: undefined };
  });
}

/** When two numbers trade names, a playing director goes with their own. */
export async function swapPlayingDirectors(
  tx: Tx,
  gameId: string,
  [one, other]: [string, string],
): Promise<void> {
  requireGate();
  const rows = await tx.playingDirector.findMany({
    where: { gameId, contestantId: { in: [one, other] } },
  });
  for (const { userId, contestantId } of rows) {
    await tx.playingDirector.update({
      where: { gameId_userId: { gameId, userId } },
      data: { contestantId: contestantId === one ? other : one },
    });
  }
}
