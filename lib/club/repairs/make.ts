/** Making a repair: the new plan, its entries and its rulings are saved together or not at all. */
import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { TableResult } from "@/lib/bridge/result";
import type { Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { currentEntries } from "@/lib/games/entries";
import type { Plan } from "@/lib/games/plan";
import { isUsed, type RepairRuling } from "@/lib/games/repairs/plan-editor";
import { type Context, requireRole } from "../context";
import { addEntry } from "../games/entries";
import { changeGame } from "../games/gate";
import { savePlan } from "../games/plans";
import { type GameState, loadState } from "../games/state";
import { id, optionalText, parse } from "../input";
import { memberName } from "../identity/fields";
import { addCallEvent } from "../calls/save-event";
import { fingerprintOf, requireRepair, runOn } from "./run";

const request = z.object({
  id,
  kind: z.string(),
  fingerprint: z.string(),
  answers: z.record(z.string(), optionalText("each answer", 300)),
});

/** Returns the entry's id. */
export async function replaceResult(
  tx: Tx,
  ctx: Context,
  { game, entries }: GameState,
  seatingId: string,
  result: TableResult | null,
): Promise<string> {
  const id = randomUUID();
  const baseId = currentEntries(entries).get(seatingId)?.id ?? null;
  await addEntry(tx, ctx, game.id, { id, seatingId, baseId, result, status: "accepted" });
  return id;
}

/** It is an ordinary call, which can be amended or appealed like any other. Returns its id. */
async function addRuling(
  tx: Tx,
  ctx: Context,
  state: GameState,
  { seatingId, score, reason }: RepairRuling,
): Promise<string> {
  const callId = randomUUID();
  const form =
    score === "not-played"
      ? { form: score }
      : { form: "artificial", nsAverage: score.ns, ewAverage: score.ew };
  const facts = { kind: "adjusted-score", ...form, reason };
  await addCallEvent(
    { tx, ctx, state },
    { id: randomUUID(), callId, action: "rule", seatingId, facts },
  );
  return callId;
}

/** A substitute who is new to the club becomes a visitor. */
async function admitNewcomer(tx: Tx, plan: Plan, id: string): Promise<void> {
  const newcomer = plan.contestants.flatMap((pair) => pair.players).find((p) => p.memberId === id);
  if (!newcomer) return;
  await tx.member.create({ data: { id, name: parse(memberName, newcomer.name), visitor: true } });
}

/** Sending the same id again changes nothing. */
export async function makeRepair(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const { id, kind, fingerprint, answers } = parse(request, input);
  const repair = requireRepair(kind);
  return changeGame(ctx, gameId, async (tx, state) => {
    if (await tx.repair.count({ where: { id } })) return { summary: null, result: undefined };
    const { done, problem } = await runOn(tx, state, repair, answers, id);
    if (problem) throw new UserError(problem, "conflict");
    if (!done || fingerprintOf(done) !== fingerprint) {
      throw new UserError("The game has moved on since this preview. Read it again.", "conflict");
    }
    const { summary, editor } = done;
    await admitNewcomer(tx, editor.plan, id);
    await savePlan(tx, state, editor.plan, summary, ctx.now);

    const repaired = await loadState(tx, gameId);
    const [entryIds, callIds]: [string[], string[]] = [[], []];
    for (const [seatingId, result] of editor.results) {
      entryIds.push(await replaceResult(tx, ctx, repaired, seatingId, result));
    }
    for (const ruling of editor.rulings) callIds.push(await addRuling(tx, ctx, repaired, ruling));
    await tx.repair.create({
      data: {
        id,
        gameId,
        summary,
        entryIds,
        callIds,
        planRevision: repaired.planRevision,
        played: state.record.lines.filter(isUsed).map((line) => line.id),
        steps: editor.steps,
        createdAt: ctx.now,
      },
    });
    return { summary, result: undefined };
  });
}
