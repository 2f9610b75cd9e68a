/** What each action hands to the one place that writes a call. */
import type { CallStatus } from "@/lib/calls/status";
import type { Call, Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import type { RulingEffect } from "@/lib/games/assemble";
import type { Line } from "@/lib/games/record";
import type { Facts } from "@/lib/laws/engine/facts";
import { EDITION, type Step } from "@/lib/laws/engine/step";
import type { Context } from "../context";
import type { CallState, GameState } from "../games/state";
import { fromJson } from "../json";

/** Inside the gate. `call` is missing for the step that opens it. */
export interface Scene {
  tx: Tx;
  ctx: Context;
  state: GameState;
  call: CallState | undefined;
}

export interface RulingBody {
  facts: Facts;
  edition: string;
  outcome: Step | null;
  laws: string[];
  effects: RulingEffect[];
}

export interface NextRuling {
  status: CallStatus;
  body: RulingBody;
  /** What changes on the call itself. A new call needs its `kind`. */
  call: Partial<Omit<Call, "id" | "gameId" | "status" | "createdAt">>;
  /** For the audit log, and the public reason for a new publication. */
  done: string;
}

export const NO_RULING: RulingBody = {
  facts: {},
  edition: EDITION,
  outcome: null,
  laws: [],
  effects: [],
};

/** The last ruling as it stands, to carry into a step that does not change it. */
export function bodyOf({ ruling }: Pick<CallState, "ruling">): RulingBody {
  return {
    facts: fromJson<Facts>(ruling.facts),
    edition: ruling.edition,
    outcome: fromJson<Step | null>(ruling.outcome),
    laws: ruling.laws,
    effects: fromJson<RulingEffect[]>(ruling.effects),
  };
}

export function locationOf({ id, board, section, table }: Line): NextRuling["call"] {
  return { seatingId: id, board, section, table };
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
