/** Law 70: fair to both sides, with any doubt going against the player who claimed. */
import type { Inquiry } from "../engine/inquiry";
import type { Outcome } from "../engine/step";
import { askClaim, askNewTotal, settle } from "./count";

const NORMAL =
  "A normal line includes one that is careless or inferior for this player, but not one that is absurd.";

/** A question, and the answer to it that lets the claim stand, with the reason. */
interface Test {
  fact: string;
  law: string;
  question: string;
  help: string;
  standsIf: boolean;
  because: string;
}

const OBJECTIONS: Record<
  "trump" | "guess" | "line",
  { law: string; finding: string; tests: Test[] }
> = {
  trump: {
    law: "70C",
    finding: "The claimer may have forgotten a trump, and could have lost a trick to it.",
    tests: [
      {
        fact: "mentionedTrump",
        law: "70C1",
        question: "Did the claimer mention that trump when claiming?",
        help: "“Drawing trumps” counts. Words added after the objection do not.",
        standsIf: true,
        because: "the claimer allowed for the trump",
      },
      {
        fact: "mayHaveForgotten",
        law: "70C2",
        question: "Is it at all likely that the claimer had forgotten it?",
        help: "A player who stopped drawing trumps and turned to another suit may well have.",
        standsIf: false,
        because: "the claimer plainly knew about the trump",
      },
      {
        fact: "normalLineLoses",
        law: "70C3",
        question: "Could any normal line of play lose a trick to it?",
        help: NORMAL,
        standsIf: false,
        because: "no normal play loses a trick to the trump",
      },
    ],
  },
  guess: {
    law: "70E1",
    finding:
      "The claimer did not state the finesse or drop, and may not now choose the one that works.",
    tests: [
      {
        fact: "marked",
        law: "70E1",
        question: "Was the winning play stated, or bound to be found?",
        help: "It is bound to be found if an opponent has already shown out of the suit, or would on any normal line before the choice had to be made.",
        standsIf: true,
        because: "there was nothing to guess",
      },
    ],
  },
  line: {
    law: "70D1",
    finding:
      "A normal line that fits the claim statement takes fewer tricks, and the doubt goes against the claimer.",
    tests: [
      {
        fact: "normalLineLoses",
        law: "70D1",
        question: "Does any normal line that fits the statement take fewer tricks?",
        help: `${NORMAL} If a defender claimed, do not assume that partner finds the best play (Law 70D2).`,
        standsIf: false,
        because: "every normal line takes the tricks claimed",
      },
    ],
  },
};

export function contestedClaim(ask: Inquiry): Outcome {
  ask.rule("68D", "Play stops, and nobody plays another card.");
  const claim = askClaim(ask, "Who objects to the claim?");
  const objection = ask.choice("objection", {
    question: "What is the objection?",
    laws: ["70B"],
    script: [
      "Please repeat exactly what you said when you claimed, and add nothing.",
      "Now everyone put your remaining cards face up.",
      "What is the objection?",
    ],
    help: "If you have yet to play this board, have the players write down the cards and the statement, and rule later.",
    options: [
      { value: "trump", label: "There is still a trump out" },
      { value: "guess", label: "It depends on a finesse, or on a card dropping" },
      { value: "line", label: "Something else could lose a trick" },
    ],
  });

  const { law, finding, tests } = OBJECTIONS[objection];
  for (const test of tests) {
    const { fact, question, help } = test;
    if (ask.yesNo(fact, { question, help, role: "judgment", laws: [test.law] }) === test.standsIf) {
      ask.rule(["70A", test.law], `The claim stands, because ${test.because}.`);
      return settle(ask, claim.tricks);
    }
  }
  ask.rule(["70A", law], finding);
  return settle(
    ask,
    askNewTotal(ask, claim, "Take the normal line that is worst for the claimer."),
  );
}
