/** A ruling is never left hanging on a result that has changed under it. */
import type { Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import type { RulingEffect } from "@/lib/games/assemble";
import { changesResult, type Entry, scoreRulings } from "@/lib/games/entries";
import type { Line } from "@/lib/games/record";
import { type Context, userIdOf } from "../context";
import { fromJson, toJson } from "../json";
import { type GameState, requireLine } from "./state";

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
  for (const { id: callId, ruling } of state.calls) {
    const effects = fromJson<RulingEffect[]>(ruling.effects);
    const here = effects.filter((effect) => effect.seatingId === seatingId);
    if (!here.some(changesResult)) continue;
    const left = effects.filter((effect) => !here.includes(effect));
    const status = left.length > 0 ? "changed" : "withdrawn";
    await tx.ruling.create({
      data: {
        id: crypto.randomUUID(),
        callId,
        status,
        facts: ruling.facts ?? {},
        edition: ruling.edition,
        outcome: ruling.outcome ?? undefined,
        laws: ruling.laws,
        effects: toJson(left),
        note: "Withdrawn when the table result was corrected.",
        userId: userIdOf(ctx.actor),
        createdAt: ctx.now,
      },
    });
    await tx.call.update({ where: { id: callId }, data: { status } });
  }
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
