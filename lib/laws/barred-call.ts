/** Law 37: a bid, double or redouble by a player who had been told to pass. */
import type { Inquiry } from "./engine/inquiry";
import type { Procedure } from "./engine/procedure";
import type { Outcome } from "./engine/step";
import { gainedUnfairly } from "./parts/damage";
import { namesAround } from "./parts/names";
import { followUp } from "./parts/withdrawn-call";

function run(ask: Inquiry): Outcome {
  const offender = ask.seat("offender", {
    question: "Who had to pass, but did not?",
    help: "If the call was a double or redouble that nobody could have made there, rule on it as an inadmissible double instead.",
  });
  const { name, left, side } = namesAround(offender);
  const calledOver = ask.yesNo("calledOver", {
    question: `Has ${left} already called over it?`,
    laws: ["37A"],
    help: `If not, ${left} is not offered the choice of accepting it.`,
  });

  if (calledOver) {
    const summary = `${name}'s call stands, because ${left} called over it.`;
    ask.rule(
      "37A",
      `${summary} So do the calls after it, and it brings no lead restriction. If ${name} was barred for the whole auction, ${name} must still pass from now on.`,
    );
    return { ...followUp(ask, { offender, summary }), bothMustPass: false };
  }
  const summary = `${name}'s call is changed to a pass, and ${side} are both barred.`;
  ask.rule(
    "37B",
    `${name}'s call is canceled and becomes a pass. ${side} must both pass for the rest of the auction.`,
  );
  const review = gainedUnfairly(offender);
  return {
    ...followUp(ask, {
      offender,
      summary,
      partnerPasses: "throughout",
      restrictsLead: true,
      review,
    }),
    bothMustPass: true,
  };
}

export const barredCall: Procedure = {
  kind: "barred-call",
  title: "Calling when barred",
  says: ["You told him to pass, and he bid", "She was barred, but she doubled"],
  laws: "37",
  run,
};
