import type { TableResult } from "@/lib/bridge/result";
import { withoutCall } from "@/lib/calls/effects";
import { UserError } from "@/lib/errors/user-error";
import { currentEntries } from "@/lib/games/entries";
import { decideRulings } from "../games/corrected-rulings";
import { addEntry } from "../games/entries";
import type { Scene } from "./next-ruling";

interface Correction {
  callId: string;
  seatingId: string;
  /** The entry the director had seen. */
  entryId: string | null;
  result: TableResult;
  /** What becomes of other calls' rulings on the old result. */
  rulings: "keep" | "withdraw" | undefined;
}

/** Makes a call's result the board's entry, but never over one that the director has not seen. */
export async function enterResult({ tx, ctx, state }: Scene, change: Correction): Promise<void> {
  const { callId, seatingId, entryId, result, rulings } = change;
  const baseId = currentEntries(state.entries).get(seatingId)?.id ?? null;
  if (baseId !== entryId) {
    throw new UserError(
      "A different result has just been entered for this board. Load it, then save again.",
      "conflict",
    );
  }
  const others = { ...state, record: withoutCall(state.record, callId) };
  await decideRulings(tx, ctx, others, { seatingId, result }, rulings);
  const entry = { id: crypto.randomUUID(), seatingId, baseId, result };
  await addEntry(tx, ctx, state.game.id, { ...entry, status: "accepted" });
}
