/** The games written since the gate was entered. The gate finishes each of them on the way out. */
import { AsyncLocalStorage } from "node:async_hooks";
import type { GameNotice } from "@/lib/games/notice";
import type { GameRecord } from "@/lib/games/record";

export interface Touch {
  only?: GameNotice["only"];
  /** The record as reading it back would give it, from a writer that has it at hand. */
  record?: GameRecord;
}

export type Touched = Map<string, Touch>;

const open = new AsyncLocalStorage<Touched>();

export function withOpenGate<Result>(
  touched: Touched,
  work: () => Promise<Result>,
): Promise<Result> {
  return open.run(touched, work);
}

/** Opens every function that writes a game's rows for a caller. */
export function requireGate(): Touched {
  const touched = open.getStore();
  if (!touched) throw new Error("A game is written only inside changeGame or changeGames.");
  return touched;
}

/** Has the gate raise the game's version, publish it again if need be, and announce it. */
export function touchGame(gameId: string, touch: Touch = {}): void {
  requireGate().set(gameId, touch);
}
