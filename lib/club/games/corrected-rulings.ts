/** A ruling is never left hanging on a result that has changed under it. */
import { joinedCalls } from "@/lib/calls/joined-revokes";
import type { Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import type { RulingEffect } from "@/lib/games/assemble";
import { changesResult, type Entry, scoreRulings } from "@/lib/games/entries";
import type { Line } from "@/lib/games/record";
import type { Context } from "../context";
import { mailAnswer, questionAnswered } from "./answer-mail";
import { type GameState, requireLine } from "./state";
import { bodyOf, writeRulings } from "./write-rulings";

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
      "rulings",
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
  const note = "Withdrawn when the table result was corrected.";
  const isHere = (effect: RulingEffect): boolean => effect.seatingId === seatingId;
  const scoring = state.calls.filter((call) =>
    bodyOf(call).effects.filter(isHere).some(changesResult),
  );
  const joined = scoring.flatMap((call) => joinedCalls(bodyOf(call).facts));
  for (const call of state.calls) {
    if (!scoring.includes(call) && !joined.includes(call.id)) continue;
    const body = bodyOf(call);
    const effects = body.effects.filter((effect) => !isHere(effect));
    const status = effects.length > 0 ? "changed" : "withdrawn";
    const question = await questionAnswered(tx, call, status);
    const ruling = { callId: call.id, status, body: { ...body, effects }, note } as const;
    await writeRulings(tx, ctx, state.game.id, [ruling]);
    if (question)
      await mailAnswer(tx, ctx, state, question, { status, words: { summary: "", note } });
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
  if (!choice)
    throw new UserError("Say whether to keep or withdraw the ruling.", "conflict", "rulings");
  if (choice === "keep") return requireKeepable(line, entry.result);
  await withdrawRulingsOn(tx, ctx, state, line.id);
}
