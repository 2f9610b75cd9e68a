/** What each action hands to the one place that writes a call. */
import type { Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import type { Context } from "../context";
import type { CallState, GameState } from "../games/state";
import type { NewRuling } from "../games/write-rulings";

/** Inside the gate. `call` is missing for the event that opens it. */
export interface Scene {
  tx: Tx;
  ctx: Context;
  state: GameState;
  call: CallState | undefined;
}

export interface NextRuling extends Pick<NewRuling, "status" | "body" | "call"> {
  /** What follows for other calls on the board. */
  alongside?: NewRuling[];
  /** For the audit log, and the public reason for a new publication. */
  done: string;
}

export function onBoard(board: number | null | undefined): string {
  return board ? ` on board ${board}` : "";
}

export function requireCall({ call }: Pick<Scene, "call">): CallState {
  if (!call) throw new UserError("There is no such call in this game.", "not-found");
  return call;
}

export function requireNewCall({ call }: Scene): void {
  if (call) throw new UserError("That call has already been opened.", "conflict");
}
