/** Every kind of director call, and the one entry point that rules on any of them. */
import { adjustedScore } from "./adjusted-score";
import { isFacts } from "./engine/facts";
import { type Procedure, runProcedure, type RunOptions } from "./engine/procedure";
import type { ErrorStep, Step } from "./engine/step";
import { fouledBoard } from "./fouled-board";
import { manual } from "./manual";
import { proceduralPenalty } from "./procedural-penalty";
import { revoke } from "./revoke";

/** Most common first: the finder shows them in this order. */
export const PROCEDURES: readonly Procedure[] = [
  revoke,
  adjustedScore,
  fouledBoard,
  proceduralPenalty,
  manual,
];

export function procedureFor(kind: unknown): Procedure | undefined {
  return PROCEDURES.find((procedure) => procedure.kind === kind);
}

function refusal(message: string): ErrorStep {
  return { step: "error", message, fact: "kind", laws: [], trail: [] };
}

/** Takes anything, since facts come from files and requests. Bad ones give an `error` step. */
export function rule(facts: unknown, options?: RunOptions): Step {
  if (!isFacts(facts)) return refusal("The facts of a call must be an object with a kind.");
  const procedure = procedureFor(facts.kind);
  if (procedure) return runProcedure(procedure, facts, options);
  const kinds = PROCEDURES.map(({ kind }) => kind).join(", ");
  return refusal(`The fact kind must be one of ${kinds}.`);
}
