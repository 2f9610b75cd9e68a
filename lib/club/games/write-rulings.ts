/** The one writer of director calls. Each event adds a ruling to its call's history, and none is changed. */
import type { CallStatus } from "@/lib/calls/status";
import type { Call, Tx } from "@/lib/db/client";
import type { RulingEffect } from "@/lib/games/assemble";
import type { Line } from "@/lib/games/record";
import type { Facts } from "@/lib/laws/engine/facts";
import { EDITION, type Step } from "@/lib/laws/engine/step";
import { STORED } from "@/lib/stored/columns";
import { type Context, userIdOf } from "../context";
import { fromJson, fromNullableJson, toJson } from "../json";
import { requireGate } from "./open-gate";
import type { CallState } from "./state";

export interface RulingBody {
  facts: Facts;
  edition: string;
  outcome: Step | null;
  laws: string[];
  effects: RulingEffect[];
}

export const NO_RULING: RulingBody = {
  facts: {},
  edition: EDITION,
  outcome: null,
  laws: [],
  effects: [],
};

/** The last ruling as it was saved, to carry into an event that does not change it. */
export function bodyOf({ ruling }: Pick<CallState, "ruling">): RulingBody {
  return {
    facts: fromJson(STORED.facts, ruling.facts),
    edition: ruling.edition,
    outcome: fromNullableJson(STORED.outcome, ruling.outcome),
    laws: ruling.laws,
    effects: fromJson(STORED.effects, ruling.effects),
  };
}

export interface NewRuling {
  /** Given where a device made it. */
  id?: string;
  callId: string;
  /** The call does not exist yet. */
  opens?: boolean;
  status: CallStatus;
  body: RulingBody;
  /** What changes on the call itself. A new call needs its `kind`. */
  call?: Partial<Omit<Call, "id" | "gameId" | "status" | "createdAt">>;
  note?: string | null;
}

export function locationOf({ id, board, section, table }: Line): NewRuling["call"] {
  return { seatingId: id, board, section, table };
}

/** Any number of new calls take two statements, for the sake of imports. */
export async function writeRulings(
  tx: Tx,
  ctx: Context,
  gameId: string,
  rulings: NewRuling[],
): Promise<void> {
  requireGate();
  if (rulings.length === 0) return;
  const createdAt = ctx.now;
  const opened = rulings
    .filter(({ opens }) => opens)
    .map(({ callId, status, call }) => ({
      kind: "",
      ...call,
      id: callId,
      gameId,
      status,
      createdAt,
    }));
  if (opened.length > 0) await tx.call.createMany({ data: opened });
  for (const { callId, status, call, opens } of rulings) {
    if (!opens) await tx.call.update({ where: { id: callId }, data: { ...call, status } });
  }
  await tx.ruling.createMany({
    data: rulings.map(({ id = crypto.randomUUID(), callId, status, body, note }) => ({
      id,
      callId,
      status,
      facts: toJson(STORED.facts, body.facts),
      edition: body.edition,
      outcome: body.outcome ? toJson(STORED.outcome, body.outcome) : undefined,
      laws: body.laws,
      effects: toJson(STORED.effects, body.effects),
      note: note || null,
      userId: userIdOf(ctx.actor),
      createdAt,
    })),
  });
}
