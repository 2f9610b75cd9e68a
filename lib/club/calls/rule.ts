/** The director's own actions: ruling, amending and withdrawing. */
import type { EventOf } from "@/lib/calls/call-event";
import { undoesCorrection } from "@/lib/calls/corrected";
import {
  boardFacts,
  effectsOf,
  inForce,
  type InForce,
  resultToEnter,
  summaryOf,
  withoutCall,
  withRuling,
} from "@/lib/calls/effects";
import { joinedCalls, withJoined } from "@/lib/calls/joined-revokes";
import { titleOfKind } from "@/lib/calls/kinds";
import { type CallStatus, isDecided } from "@/lib/calls/status";
import { isDeepEqual } from "@/lib/equality/deep-equal";
import { UserError } from "@/lib/errors/user-error";
import type { RulingEffect } from "@/lib/games/assemble";
import { changesResult, hasMoved } from "@/lib/games/entries";
import { lineOutcome } from "@/lib/games/line-outcome";
import type { Line } from "@/lib/games/record";
import { procedureFor, rule } from "@/lib/laws/catalog";
import { EDITION, type Step } from "@/lib/laws/engine/step";
import { userIdOf } from "../context";
import { type CallState, requireLine } from "../games/state";
import { bodyOf, locationOf } from "../games/write-rulings";
import { callsBeside, currentOf } from "./describe";
import { enterResult } from "./enter-result";
import { revokesOf, rulingsAlongside } from "./joined-revokes";
import { type NextRuling, onBoard, requireCall, type Scene } from "./next-ruling";

function statusAfter(outcome: Step, before: CallStatus | undefined): CallStatus {
  if (outcome.step === "done") {
    return before && isDecided(before) && before !== "ruled" ? "changed" : "ruled";
  }
  if (before && isDecided(before)) {
    throw new UserError("Finish the amended ruling before saving it. The old one still stands.");
  }
  return outcome.step === "wait" || inForce(outcome) ? "waiting" : "open";
}

/** Whether the players would see no difference: the same score, and the same thing to do. */
function isUnchanged(
  { state }: Scene,
  call: CallState,
  outcome: Step,
  effects: RulingEffect[],
): boolean {
  const was = currentOf(state, call);
  const ruling = inForce(outcome);
  const line = state.record.lines.find(({ id }) => id === call.seatingId);
  if (!isDeepEqual(effects, bodyOf(call).effects)) return false;
  if (line && ruling && resultToEnter(line.result, ruling)) return false;
  const scores = ruling?.tableResult !== undefined || effects.some(changesResult);
  return scores || summaryOf(outcome) === was.summary;
}

async function apply(
  scene: Scene,
  event: EventOf<"rule">,
  line: Line,
  ruling: InForce,
): Promise<RulingEffect[]> {
  const { state, call } = scene;
  const { callId, entryId, alsoAt } = event;
  const corrected = call?.seatingId === line.id ? currentOf(state, call).corrected : {};
  const undoing = undoesCorrection(corrected, line.result, ruling);
  if (undoing) throw new UserError(undoing, "conflict");
  if (alsoAt.some((id) => requireLine(state, id).board !== line.board)) {
    throw new UserError(`Only the tables that played board ${line.board} can share this ruling.`);
  }
  const at = { callId, seatingId: line.id, alsoAt };
  const ruled = requireLine({ ...state, record: withRuling(state.record, at, ruling) }, line.id);
  const { misfit } = lineOutcome(ruled);
  if (misfit && ruled.result?.kind === "played") {
    throw new UserError(`Together with this board's other rulings, ${misfit}.`);
  }
  const result = resultToEnter(line.result, ruling);
  if (result) await enterResult(scene, { ...at, entryId, result, rulings: "keep" });
  return effectsOf(ruling, line.id, alsoAt);
}

/** The procedure runs again here, so what is stored never rests on what a device worked out. */
export async function ruleOn(scene: Scene, event: EventOf<"rule">): Promise<NextRuling> {
  const { ctx, state, call } = scene;
  const seatingId = event.seatingId ?? call?.seatingId;
  const line = seatingId ? requireLine(state, seatingId) : undefined;
  if (line && event.seen && hasMoved(event.seen, line)) {
    throw new UserError(
      "A repair has changed this board or its pairs. Load the latest, check the ruling, then save again.",
      "conflict",
    );
  }
  const beside = callsBeside(state.calls, { id: event.callId, seatingId: line?.id ?? null });
  const facts = withJoined({ ...event.facts, ...(line && boardFacts(line)) }, revokesOf(beside));
  const outcome = rule(facts, { interactive: true });
  if (outcome.step === "error") throw new UserError(outcome.message);

  const { kind = "", private: secret = false } = procedureFor(event.facts.kind) ?? {};
  const reached = statusAfter(outcome, call?.status);
  const ruling = inForce(outcome);
  if (!line && (ruling?.adjustments.length || ruling?.tableResult)) {
    throw new UserError("This ruling changes a score, so it needs a board and a table.");
  }
  const record = withoutCall(state.record, ...joinedCalls(facts));
  const joined = { ...scene, state: { ...state, record } };
  const effects = line && ruling ? await apply(joined, event, line, ruling) : [];
  const body = { facts, edition: EDITION, outcome, laws: ruling?.laws ?? [], effects };

  const amends = call !== undefined && isDecided(call.status);
  const unchanged = amends && isUnchanged(scene, call, outcome, effects);
  const appealed = call?.status === "appealed";
  const status = unchanged ? (appealed ? "upheld" : call.status) : reached;
  const first = ruling ? "Made a ruling" : "Took up a call";
  const onAppeal = unchanged ? "Upheld a ruling" : "Changed a ruling on appeal";
  const verb = appealed ? onAppeal : "Amended a ruling";
  const subject = secret ? "" : ` (${titleOfKind(kind).toLowerCase()})`;
  return {
    status,
    body,
    alongside: rulingsAlongside(scene, body),
    call: {
      ...(line && locationOf(line)),
      kind,
      private: secret,
      summary: summaryOf(outcome),
      laws: outcome.laws,
      directorId: userIdOf(ctx.actor),
    },
    done: `${amends ? verb : first}${onBoard(line?.board)}${subject}`,
  };
}

/** The table result stays as entered, and the ruling stays in the history. */
export function withdraw(scene: Scene): NextRuling {
  const call = requireCall(scene);
  if (call.status === "withdrawn") {
    throw new UserError("That call has already been withdrawn.", "conflict");
  }
  const body = bodyOf(call);
  const verb = body.effects.length > 0 ? "Withdrew a ruling" : "Dismissed a call";
  return {
    status: "withdrawn",
    body: { ...body, effects: [] },
    alongside: rulingsAlongside(scene, { ...body, effects: [] }),
    call: {},
    done: verb + onBoard(call.board),
  };
}
