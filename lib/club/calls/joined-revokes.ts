/** What saving or withdrawing one revoke call does to the others on its board. */
import { effectsOf, inForce, summaryOf } from "@/lib/calls/effects";
import { joinedCalls, revokesToJoin, withJoined } from "@/lib/calls/joined-revokes";
import { isDecided } from "@/lib/calls/status";
import { rule } from "@/lib/laws/catalog";
import type { Facts } from "@/lib/laws/engine/facts";
import { EDITION } from "@/lib/laws/engine/step";
import type { CallState } from "../games/state";
import { bodyOf, type NewRuling, type RulingBody } from "../games/write-rulings";
import { callsBeside, currentOf, joinedTo } from "./describe";
import type { Scene } from "./next-ruling";

export function revokesOf(calls: CallState[]): Facts[] {
  return calls.flatMap((call) => {
    const { facts, outcome } = bodyOf(call);
    return revokesToJoin(call.id, facts, outcome);
  });
}

/** The note of an appealed ruling is the appeal itself. */
function noteFor({ status }: CallState, note: string): string | null {
  return status === "appealed" ? null : note;
}

function join(call: CallState): NewRuling[] {
  const body = bodyOf(call);
  if (body.effects.length === 0 && isDecided(call.status)) return [];
  const status = isDecided(call.status) ? call.status : "ruled";
  const note = noteFor(call, "Joined with another revoke call on this board.");
  return [{ callId: call.id, status, body: { ...body, effects: [] }, note }];
}

/** One of the calls that are left rules for them all again. */
function ruleAgain({ state }: Scene, left: CallState[]): NewRuling[] {
  const call = left.find((each) => bodyOf(each).effects.length > 0) ?? left.at(-1);
  if (!call?.seatingId) return [];
  const others = revokesOf(left.filter((each) => each !== call));
  const facts = withJoined(currentOf(state, call).facts, others);
  const outcome = rule(facts, { interactive: true });
  const ruling = inForce(outcome);
  const effects = ruling ? effectsOf(ruling, call.seatingId, []) : [];
  const unfinished = outcome.step !== "done" && call.status !== "appealed";
  return [
    {
      callId: call.id,
      status: unfinished ? "waiting" : isDecided(call.status) ? call.status : "ruled",
      body: { facts, edition: EDITION, outcome, laws: ruling?.laws ?? [], effects },
      call: { summary: summaryOf(outcome), laws: outcome.laws },
      note: noteFor(call, "No longer joined with the other revoke call."),
    },
  ];
}

/** For a call that is being ruled on or withdrawn, and whose ruling will be `next`. */
export function rulingsAlongside(scene: Scene, next: RulingBody): NewRuling[] {
  const { state, call } = scene;
  const joins = next.effects.length > 0 ? joinedCalls(next.facts) : [];
  const joined = state.calls.filter(({ id }) => joins.includes(id)).flatMap(join);
  if (!call || call.status === "withdrawn") return joined;

  const ruler = (each: CallState): string => joinedTo(state.calls, each) ?? each.id;
  const left = callsBeside(state.calls, call).filter(
    (other) => ruler(other) === ruler(call) && !joins.includes(other.id),
  );
  return [...joined, ...ruleAgain(scene, left)];
}
