/** What open screens are told when a game changes: only enough to know whether to read it again. */
import { listen, RESYNC } from "@/lib/db/events";
import type { GameNotice } from "@/lib/games/notice";
import type { Context } from "../context";
import { loadGame } from "./state";

/** Tells the current version, then every change. Returns the function that stops it. */
export async function watchGame(
  ctx: Context,
  gameId: string,
  tell: (notice: GameNotice) => void,
): Promise<() => void> {
  const tellVersion = async (): Promise<void> =>
    tell({ version: (await loadGame(ctx.db, gameId)).version });
  // Listening starts first, so that no change can fall between the read and the first event.
  const stop = listen((event) => {
    if (event.topic === "game" && event.gameId === gameId) {
      const { version, only } = event as unknown as GameNotice;
      tell({ version, only });
    }
    if (event.topic === RESYNC) tellVersion().catch(() => {});
  });
  await tellVersion().catch((error: unknown) => {
    stop();
    throw error;
  });
  return stop;
}
