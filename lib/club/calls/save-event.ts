/** Takes one event in a director call's life through the gate. */
import {
  type CallReceipt,
  type CallEvent,
  type CallEventInput,
  callEventSchema,
} from "@/lib/calls/call-event";
import { UserError } from "@/lib/errors/user-error";
import { type Context, requireRole } from "../context";
import { mailAnswer, questionAnswered } from "../games/answer-mail";
import { changeGameAs } from "../games/gate";
import { requireNoRepeat } from "../games/no-repeat";
import { loadState } from "../games/state";
import { writeRulings } from "../games/write-rulings";
import { parse } from "../input";
import { appeal, correctScore, requestCorrection, uphold } from "./appeals";
import { currentOf, isSecret } from "./describe";
import { type NextRuling, requireCall, type Scene } from "./next-ruling";
import { ruleOn, withdraw } from "./rule";
import { callDirector, unansweredCall } from "./table-call";

function authorize(ctx: Context, gameId: string, action: CallEvent["action"]): void {
  const { actor } = ctx;
  if (actor.kind !== "table") {
    return requireRole(ctx, action === "appeal" || action === "request" ? "player" : "director");
  }
  if (action !== "call" || actor.gameId !== gameId) {
    throw new UserError("A table can only call the director in its own game.", "forbidden");
  }
}

function decide(scene: Scene, event: CallEvent): NextRuling | Promise<NextRuling> {
  switch (event.action) {
    case "call":
      return callDirector(scene, event);
    case "rule":
      return ruleOn(scene, event);
    case "withdraw":
      return withdraw(scene);
    case "appeal":
      return appeal(scene);
    case "uphold":
      return uphold(scene);
    case "request":
      return requestCorrection(scene, event);
    case "correct":
      return correctScore(scene, event);
  }
}

/** The receipt already given for this event, or for the call that its table is still waiting on. */
async function earlierReceipt(scene: Scene, event: CallEvent): Promise<CallReceipt | null> {
  const select = { id: true, callId: true, status: true };
  const known = await scene.tx.ruling.findUnique({ where: { id: event.id }, select });
  if (known && known.callId === scene.call?.id) return known;
  if (known || (!scene.call && (await scene.tx.call.count({ where: { id: event.callId } })))) {
    throw new UserError("That id belongs to another call.", "conflict");
  }
  const waiting = unansweredCall(scene);
  return waiting ? { id: waiting.ruling.id, callId: waiting.id, status: waiting.status } : null;
}

/** The answer is worded from the game as it stands once the event is written. */
async function write(scene: Scene, event: CallEvent, next: NextRuling): Promise<void> {
  const { tx, ctx, state, call } = scene;
  const { id, callId } = event;
  const note = "note" in event ? event.note : null;
  const question = call && (await questionAnswered(tx, call, next.status));
  const rulings = [{ ...next, id, callId, opens: !call, note }, ...(next.alongside ?? [])];
  await writeRulings(tx, ctx, state.game.id, rulings);
  if (!question) return;

  const after = await loadState(tx, state.game.id);
  const answered = requireCall({ call: after.calls.find((each) => each.id === callId) });
  const words = isSecret(answered) ? null : { summary: currentOf(after, answered).summary, note };
  await mailAnswer(tx, ctx, after, question, { status: next.status, words });
}

/** For a director's use case that is already inside the gate, such as a repair to the movement. */
export async function addCallEvent(
  { tx, ctx, state }: Omit<Scene, "call">,
  input: CallEventInput,
): Promise<void> {
  const event = parse(callEventSchema, input);
  const scene = { tx, ctx, state, call: state.calls.find(({ id }) => id === event.callId) };
  await write(scene, event, await decide(scene, event));
}

/** Sending the same id again changes nothing, and an event on a stale base is refused. */
export async function saveCallEvent(
  ctx: Context,
  gameId: string,
  input: unknown,
): Promise<CallReceipt> {
  if (ctx.actor.kind !== "table") requireRole(ctx, "player");
  const event = parse(callEventSchema, input);
  authorize(ctx, gameId, event.action);
  return changeGameAs<CallReceipt>(ctx, gameId, async (tx, state) => {
    const scene = { tx, ctx, state, call: state.calls.find(({ id }) => id === event.callId) };
    const receipt = await earlierReceipt(scene, event);
    if (receipt) return { summary: null, result: receipt };
    if (state.game.status === "cancelled") {
      throw new UserError("This game is canceled.", "conflict");
    }
    if (event.baseId !== (scene.call?.ruling.id ?? null)) {
      throw new UserError(
        "This call has changed since you opened it. Load the latest, then try again.",
        "conflict",
      );
    }
    const next = await decide(scene, event);
    await write(scene, event, next);
    await requireNoRepeat(tx, state, scene.call?.seatingId);
    await requireNoRepeat(tx, state, next.call?.seatingId);
    return {
      summary: next.done,
      result: { id: event.id, callId: event.callId, status: next.status },
    };
  });
}
