/** A call whose table result was corrected after it was saved follows the correction. */
import { describeResult, type TableResult } from "@/lib/bridge/result";
import type { Facts } from "@/lib/laws/engine/facts";
import type { Step } from "@/lib/laws/engine/step";
import { inForce, type InForce, resultFacts, resultToEnter } from "./effects";

const RESULT_FACTS = ["contract", "declarer", "tricks"];

export interface Saved {
  facts: Facts;
  outcome: Step | null;
}

function playFacts(facts: Facts): Facts {
  return Object.fromEntries(Object.entries(facts).filter(([fact]) => RESULT_FACTS.includes(fact)));
}

function differing(facts: Facts, result: TableResult | null): Facts {
  const entered = resultFacts(result);
  return Object.fromEntries(Object.entries(facts).filter(([fact, was]) => entered[fact] !== was));
}

/**
 * The old value of each part of the result that has been corrected since. `entered` is every result
 * that the board has had at this table, oldest first. A call that has entered no result itself is
 * out of date only if it agrees with an earlier entry: otherwise it is the director who disagrees.
 */
export function correctedSince({ facts, outcome }: Saved, entered: (TableResult | null)[]): Facts {
  const now = entered.at(-1) ?? null;
  const own = outcome && inForce(outcome)?.tableResult;
  if (own) return differing(playFacts(resultFacts(own)), now);
  const given = playFacts(facts);
  const wasEntered = entered.some((result) => Object.keys(differing(given, result)).length === 0);
  return wasEntered ? differing(given, now) : {};
}

/** What is no longer entered at all is asked for again. */
export function withCorrection(facts: Facts, corrected: Facts, now: TableResult | null): Facts {
  const entered = resultFacts(now);
  const pairs = Object.entries(facts).flatMap(([fact, value]): [string, unknown][] => {
    const current = fact in corrected ? entered[fact] : value;
    return current === undefined ? [] : [[fact, current]];
  });
  return Object.fromEntries(pairs);
}

/** Why this ruling cannot be saved, if it would put back any part of a result that was corrected. */
export function undoesCorrection(
  corrected: Facts,
  now: TableResult | null,
  ruling: InForce,
): string | null {
  const next = resultFacts(resultToEnter(now, ruling));
  const back = Object.entries(corrected).map(([fact, was]) => next[fact] === was);
  const undoes = now?.kind === "played" ? back.includes(true) : back[0] && !back.includes(false);
  if (!now || !undoes) return null;
  return `The table result has since been corrected to ${describeResult(now)}, and this would undo that. Change your answers to agree with it, or first change the result back on the traveler.`;
}
