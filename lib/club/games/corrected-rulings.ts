/** A ruling is never left hanging on a result that has changed under it. */
import type { Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { changesResult, type Entry, scoreRulings } from "@/lib/games/entries";
import type { Line } from "@/lib/games/record";
import type { Context } from "../context";
import { type GameState, requireLine } from "./state";
import { bodyOf, type NewRuling, writeRulings } from "./write-rulings";

export const RULINGS_CHOICES = ["keep", "withdraw"] as const;

function requireKeepable(line: Line, result: Entry["result"]): void {
  const moved = line.rulings
    .flatMap((ruling) => ruling.adjustments)
    .reduce((sum, part) => sum + (part.kind === "transfer" ? part.tricks : 0), 0);
  if (moved === 0) return;
  const old = line.result;
  const fits =
    result?.kind === "played" &&
    result.tricks + moved >= 0 &&
    result.tricks + moved <= 13 &&
    (old?.kind !== "played" || old.declarer === result.declarer);
  if (!fits) {
    throw new UserError(
      "The revoke transfer does not fit that result. Withdraw the ruling, then rule again.",
      "conflict",
    );
  }
}

/** Other tables that the same call touched keep their part of it. */
async function withdrawRulingsOn(
  tx: Tx,
  ctx: Context,
  state: GameState,
  seatingId: string,
): Promise<void> {
  const rulings = state.calls.flatMap((call): NewRuling[] => {
    const body = bodyOf(call);
    const here = body.effects.filter((effect) => effect.seatingId === seatingId);
    if (!here.some(changesResult)) return [];
    const effects = body.effects.filter((effect) => !here.includes(effect));
    const status = effects.length > 0 ? "changed" : "withdrawn";
    const note = "Withdrawn when the table result was corrected.";
    return [{ callId: call.id, status, body: { ...body, effects }, note }];
  });
  await writeRulings(tx, ctx, state.game.id, rulings);
}

export async function decideRulings(
  tx: Tx,
  ctx: Context,
  state: GameState,
  entry: Pick<Entry, "seatingId" | "result">,
  choice: (typeof RULINGS_CHOICES)[number] | undefined,
): Promise<void> {
  const line = requireLine(state, entry.seatingId);
  if (scoreRulings(line).length === 0) return;
  if (!choice) throw new UserError("Say whether to keep or withdraw the ruling.", "conflict");
  if (choice === "keep") return requireKeepable(line, entry.result);
  await withdrawRulingsOn(tx, ctx, state, line.id);
}
