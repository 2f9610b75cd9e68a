/** Laws 19 and 36: a double or redouble that the auction does not allow. */
import { describeResult } from "@/lib/bridge/result";
import type { Seat } from "@/lib/bridge/seat";
import type { Inquiry } from "./engine/inquiry";
import type { Procedure } from "./engine/procedure";
import type { Outcome } from "./engine/step";
import { askTableResult } from "./parts/board";
import { gainedUnfairly } from "./parts/damage";
import { conclude } from "./parts/hand-over";
import { namesAround } from "./parts/names";
import { askUnintended } from "./parts/unintended-call";
import { type AuctionRuling, followUp } from "./parts/withdrawn-call";

/** Law 36B. No comparable call gets round it, and the next player cannot accept it. */
export function cancelDouble(
  ask: Inquiry,
  offender: Seat,
  outOfTurn: boolean = false,
): AuctionRuling {
  const { name, partner } = namesAround(offender);
  ask.rule(
    "36B1",
    `${name}'s double or redouble is not allowed. It is canceled, and cannot be accepted.`,
  );
  const barred = `${partner} must pass for the rest of the auction`;
  if (outOfTurn) {
    ask.rule(
      "36B4",
      `The auction goes back to the player whose turn it was. ${name} may make any legal call in turn, and ${barred}.`,
    );
  } else {
    ask.rule("36B2", `${name} makes any legal call instead, and ${barred}.`);
  }
  return {
    offender,
    summary: `${name}'s inadmissible call is canceled, and ${partner} is barred.`,
    partnerPasses: "throughout",
    restrictsLead: true,
    review: gainedUnfairly(offender),
  };
}

/** Law 36A. */
export function unwindDouble(ask: Inquiry, offender: Seat): AuctionRuling {
  const { name, left } = namesAround(offender);
  ask.rule(
    "36A",
    `${left} called over it, so ${name}'s call and every call after it are canceled. The auction resumes with the player whose turn it was. Nobody is barred, and there is no lead restriction.`,
  );
  return { offender, summary: `The auction goes back to before ${name}'s call, with no penalty.` };
}

/** Law 36C. */
function scoreWithoutIt(ask: Inquiry): Outcome {
  ask.rule(
    "36C",
    "Play goes on, and the contract is scored as though that call had never been made.",
  );
  const played = askTableResult(ask);
  const risk = ask.choice("risk", {
    question: "Leaving out that call, was the final contract doubled?",
    options: [
      { value: "undoubled", label: "Not doubled" },
      { value: "X", label: "Doubled" },
      { value: "XX", label: "Redoubled" },
    ],
  });
  const result = {
    ...played,
    contract: { ...played.contract, risk: risk === "undoubled" ? "" : risk },
  } as const;
  ask.recordResult(result);
  return conclude(ask, "36C", `The board is scored as ${describeResult(result)}.`);
}

function run(ask: Inquiry): Outcome {
  const offender = ask.seat("offender", {
    question: "Who doubled or redoubled?",
    laws: ["19"],
    help: "A player may double only the opponents' latest bid, and redouble only the opponents' double, with nothing but passes in between.",
  });
  const { name, left } = namesAround(offender);
  const since = ask.choice("since", {
    question: "What has happened since?",
    options: [
      { value: "nothing", label: "Nothing yet" },
      { value: "called", label: `${left} has called over it` },
      { value: "lead-faced", label: "The opening lead is face up" },
    ],
  });
  if (since === "lead-faced") return scoreWithoutIt(ask);
  if (since === "called") return followUp(ask, unwindDouble(ask, offender));

  const outOfTurn = ask.yesNo("outOfTurn", {
    question: "Was it out of turn as well?",
    ordinary: false,
  });
  if (!outOfTurn && askUnintended(ask, offender, { question: "Was it a slip of the fingers?" })) {
    const summary = `${name} replaces the slip with the intended call, with no penalty.`;
    ask.rule("25A1", summary);
    return followUp(ask, { offender, summary });
  }
  return followUp(ask, cancelDouble(ask, offender, outOfTurn));
}

export const inadmissibleDouble: Procedure = {
  kind: "inadmissible-double",
  title: "Inadmissible double or redouble",
  says: [
    "She doubled her own partner",
    "He redoubled, but nobody had doubled",
    "It was already doubled",
  ],
  laws: "19, 36",
  run,
};
