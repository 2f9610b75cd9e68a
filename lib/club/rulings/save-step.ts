/** The one write to a director call. Every step is added to its history and none is changed. */
import {
  type CallReceipt,
  type CallStep,
  type CallStepInput,
  callStepSchema,
} from "@/lib/calls/call-step";
import { UserError } from "@/lib/errors/user-error";
import { type Context, requireRole, userIdOf } from "../context";
import { changeGameAs } from "../games/gate";
import { parse } from "../input";
import { toJson } from "../json";
import { appeal, correctScore, requestCorrection, uphold } from "./appeals";
import type { NextStep, Scene } from "./next-step";
import { ruleOn, withdraw } from "./rule";
import { callDirector, unansweredCall } from "./table-call";

function authorize(ctx: Context, gameId: string, action: CallStep["action"]): void {
  const { actor } = ctx;
  if (actor.kind !== "table") {
    return requireRole(ctx, action === "appeal" || action === "request" ? "player" : "director");
  }
  if (action !== "call" || actor.gameId !== gameId) {
    throw new UserError("A table can only call the director in its own game.", "forbidden");
  }
}

function decide(scene: Scene, step: CallStep): NextStep | Promise<NextStep> {
  switch (step.action) {
    case "call":
      return callDirector(scene, step);
    case "rule":
      return ruleOn(scene, step);
    case "withdraw":
      return withdraw(scene);
    case "appeal":
      return appeal(scene);
    case "uphold":
      return uphold(scene);
    case "request":
      return requestCorrection(scene, step);
    case "correct":
      return correctScore(scene, step);
  }
}

/** The receipt already given for this step, or for the call that its table is still waiting on. */
async function earlierReceipt(scene: Scene, step: CallStep): Promise<CallReceipt | null> {
  const select = { id: true, callId: true, status: true };
  const known = await scene.tx.ruling.findUnique({ where: { id: step.id }, select });
  if (known && known.callId === scene.call?.id) return known;
  if (known || (!scene.call && (await scene.tx.call.count({ where: { id: step.callId } })))) {
    throw new UserError("That id belongs to another call.", "conflict");
  }
  const waiting = unansweredCall(scene);
  return waiting ? { id: waiting.ruling.id, callId: waiting.id, status: waiting.status } : null;
}

async function write(scene: Scene, step: CallStep, next: NextStep): Promise<void> {
  const { tx, ctx, state } = scene;
  const { status, body } = next;
  if (scene.call) {
    await tx.call.update({ where: { id: step.callId }, data: { ...next.call, status } });
  } else {
    const opened = { id: step.callId, gameId: state.game.id, createdAt: ctx.now };
    await tx.call.create({ data: { kind: "", ...next.call, ...opened, status } });
  }
  await tx.ruling.create({
    data: {
      ...body,
      id: step.id,
      callId: step.callId,
      status,
      facts: toJson(body.facts),
      outcome: body.outcome ? toJson(body.outcome) : undefined,
      effects: toJson(body.effects),
      note: ("note" in step && step.note) || null,
      userId: userIdOf(ctx.actor),
      createdAt: ctx.now,
    },
  });
}

/** For a director's use case that is already inside the gate, such as a repair to the movement. */
export async function addCallStep(
  { tx, ctx, state }: Omit<Scene, "call">,
  input: CallStepInput,
): Promise<void> {
  const step = parse(callStepSchema, input);
  const scene = { tx, ctx, state, call: state.calls.find(({ id }) => id === step.callId) };
  await write(scene, step, await decide(scene, step));
}

/** Sending the same id again changes nothing, and a step on a stale base is refused. */
export async function saveCallStep(
  ctx: Context,
  gameId: string,
  input: unknown,
): Promise<CallReceipt> {
  if (ctx.actor.kind !== "table") requireRole(ctx, "player");
  const step = parse(callStepSchema, input);
  authorize(ctx, gameId, step.action);
  return changeGameAs<CallReceipt>(ctx, gameId, async (tx, state) => {
    const scene = { tx, ctx, state, call: state.calls.find(({ id }) => id === step.callId) };
    const receipt = await earlierReceipt(scene, step);
    if (receipt) return { summary: null, result: receipt };
    if (state.game.status === "cancelled") {
      throw new UserError("This game is canceled.", "conflict");
    }
    if (step.baseId !== (scene.call?.ruling.id ?? null)) {
      throw new UserError(
        "This call has changed since you opened it. Load the latest, then try again.",
        "conflict",
      );
    }
    const next = await decide(scene, step);
    await write(scene, step, next);
    return {
      summary: next.done,
      result: { id: step.id, callId: step.callId, status: next.status },
    };
  });
}
