/** Law 25A: a slip of the fingers or the tongue, which comes before any other ruling on a call. */
import type { Seat } from "@/lib/bridge/seat";
import type { Inquiry, Prompt } from "../engine/inquiry";
import { namesAround } from "./names";

export function askUnintended(ask: Inquiry, offender: Seat, prompt: Prompt<boolean>): boolean {
  const { name } = namesAround(offender);
  return ask.yesNo("unintended", {
    role: "judgment",
    laws: ["25A"],
    help: [
      `Take ${name} away from the table and ask: “Which call were you reaching for?”`,
      "Pulling the card next to the one wanted is a slip. Overlooking a bid, forgetting a convention or having second thoughts is not. How the player came to notice makes no difference.",
    ],
    yes: `Yes, ${name} was reaching for another call`,
    no: `No, ${name} meant it at the time`,
    ...prompt,
  });
}

/** Law 25A6, where the next player has already called over the slip. */
export function letNextPlayerChange(ask: Inquiry, offender: Seat): void {
  const { left, side, opponents } = namesAround(offender);
  const changes = ask.yesNo("nextPlayerChanges", {
    question: `Does ${left} change the call made over it?`,
    role: "choice",
    laws: ["25A6"],
    script: [
      `${left}, you called over a call that has now been changed. You may keep your call or change it, at no cost.`,
    ],
    ordinary: false,
  });
  ask.rule(
    "25A6",
    changes
      ? `${left} takes back that call and makes another. ${opponents} may use what it showed, and ${side} may not.`
      : `${left} may take back the call made over it, at no cost. Otherwise that call stands.`,
  );
}

export function sayTooLate(ask: Inquiry, offender: Seat): void {
  const { name, partner } = namesAround(offender);
  ask.rule(
    "25A4",
    `${partner} has called since, so ${name} cannot take the call back, even if it was a slip.`,
  );
}
