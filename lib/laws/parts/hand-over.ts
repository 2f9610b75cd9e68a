/** The two ways out of a procedure: a finding that settles it, or another Law taking over. */
import type { Inquiry } from "../engine/inquiry";
import type { Procedure } from "../engine/procedure";
import type { Outcome } from "../engine/step";

/** Applies a Law whose finding is also the whole outcome. */
export function conclude(ask: Inquiry, laws: string | string[], summary: string): Outcome {
  ask.rule(laws, summary);
  return { summary };
}

/** Carries on in another procedure, whose facts go under its kind. */
export function handOver(ask: Inquiry, { kind, run }: Procedure): Outcome {
  return { handedTo: kind, ...run(ask.within(kind)) };
}
