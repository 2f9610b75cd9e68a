/** Law 25: a player wants a call back, or has already changed it. */
import type { Seat } from "@/lib/bridge/seat";
import type { Inquiry } from "./engine/inquiry";
import type { Procedure } from "./engine/procedure";
import type { Outcome } from "./engine/step";
import { usedWithdrawnCall } from "./parts/damage";
import { namesAround } from "./parts/names";
import { askUnintended, letNextPlayerChange, sayTooLate } from "./parts/unintended-call";
import { askComparable, type AuctionRuling, followUp } from "./parts/withdrawn-call";

function callStands(ask: Inquiry, offender: Seat): AuctionRuling {
  const { name, partner } = namesAround(offender);
  ask.rule(
    "16B1",
    `${partner} must carry on as though ${name} had said nothing about changing it.`,
  );
  return { offender, summary: `${name}'s call stands.` };
}

/** Law 25B: a second call that was a change of mind. */
export function ruleOnSecondCall(ask: Inquiry, offender: Seat, calledOver: boolean): AuctionRuling {
  const { name, left, partner } = namesAround(offender);
  const accepted =
    calledOver ||
    ask.yesNo("accepted", {
      question: `Does ${left} accept the second call?`,
      role: "choice",
      laws: ["25B1"],
      script: [
        `${left}, you may accept ${name}'s second call and call over it. If you don't, the first call stands.`,
        `Either way, ${partner} may not use the call that is taken back, and may face a lead restriction.`,
        "You may not consult your partner.",
      ],
    });
  const summary = accepted
    ? `${name}'s second call is accepted, and the first is withdrawn.`
    : `${name}'s second call is canceled, and the first stands.`;
  ask.rule(accepted ? "25B1" : "25B2", summary);
  ask.rule(
    ["25B3", "16C"],
    `${partner} may bid freely, but may not use anything the withdrawn call showed.`,
  );

  const comparable = askComparable(
    ask,
    "Is the call that stands comparable to the withdrawn one?",
    ["This decides only whether there can be a lead restriction."],
  );
  if (comparable) ask.rule("26A", "The two calls are comparable, so there is no lead restriction.");
  return { offender, summary, restrictsLead: !comparable, review: usedWithdrawnCall(offender) };
}

function ruleOnChange(ask: Inquiry, offender: Seat): AuctionRuling {
  const { name, left, partner } = namesAround(offender);
  const since = ask.choice("since", {
    question: `What has happened since ${name}'s first call?`,
    options: [
      { value: "nothing", label: "Nobody else has called" },
      { value: "next-called", label: `${left} has called over it` },
      {
        value: "called-over-change",
        label: `${name} changed it, and ${left} called over the new call`,
      },
      { value: "partner-called", label: `${partner} has called` },
      {
        value: "lead-faced",
        label: "The opening lead is face up",
        detail: "Or all four passed, and the hands are back in the board.",
      },
    ],
  });
  if (since === "partner-called") {
    sayTooLate(ask, offender);
    return callStands(ask, offender);
  }
  if (since === "lead-faced") {
    ask.rule(
      "25A5",
      "The auction period is over, so no call can be changed, even if it was a slip.",
    );
    return callStands(ask, offender);
  }

  if (
    askUnintended(ask, offender, {
      question: `Was ${name}'s first call a slip of the fingers or the tongue?`,
    })
  ) {
    const summary = `${name} replaces the slip with the intended call.`;
    ask.rule(
      "25A1",
      `${summary} There is no penalty and no lead restriction, as long as that call is legal.`,
    );
    if (since === "next-called") letNextPlayerChange(ask, offender);
    return { offender, summary };
  }

  ask.rule("25A2", `${name} meant the first call when making it, so has no right to change it.`);
  const calledOver = since === "called-over-change";
  const changed =
    calledOver || ask.yesNo("changed", { question: `Has ${name} already made a second call?` });
  return changed ? ruleOnSecondCall(ask, offender, calledOver) : callStands(ask, offender);
}

function run(ask: Inquiry): Outcome {
  return followUp(ask, ruleOnChange(ask, ask.seat("offender", { question: "Whose call is it?" })));
}

export const changeOfCall: Procedure = {
  kind: "change-of-call",
  title: "Change of call",
  says: [
    "I pulled the wrong card from the bidding box",
    "I didn't mean to bid that",
    "She changed her bid",
  ],
  laws: "25",
  run,
};
