/** Laws 16B and 73: a pause, remark or gesture that told partner something, or misled an opponent. */
import { otherSide, partnerOf, type Seat, sideOf } from "@/lib/bridge/seat";
import type { Inquiry } from "./engine/inquiry";
import type { Procedure } from "./engine/procedure";
import type { Outcome } from "./engine/step";
import { conclude } from "./parts/hand-over";
import { namesAround } from "./parts/names";
import { withOptionalPenalty } from "./parts/optional-penalty";
import { askPoll } from "./parts/poll";
import { adjustForDamage } from "./self-inflicted-damage";

const STANDS = "so the table result stands";

/** Law 16B: the score changes only if all three answers are yes. `receiver` had the information. */
export function judgeUse(ask: Inquiry, receiver: Seat): Outcome {
  const { name, side, opponents } = namesAround(receiver);
  const questioned = ask.yesNo("questioned", {
    question: `Do ${opponents} question a call or play that ${name} made afterward?`,
    after: "play",
    ordinary: true,
  });
  if (!questioned)
    return conclude(ask, "16B2", `Nothing that ${name} did is in question, ${STANDS}.`);

  const action = ask.text("action", {
    question: `What did ${name} do?`,
    help: "For example: bid 5♥ over 4♠. The players will see this.",
    optional: true,
  });
  if (action) ask.rule([], `The action in question: ${action}`);
  askPoll(ask, "poll", {
    question: `What would players like ${name} have done?`,
    laws: ["16B1b"],
    help: `Show the hand and the auction to about five players of ${name}'s standard who have already played the board. Say nothing of what happened. A poll is optional, and can wait until the end of the game.`,
  });

  const alternative = ask.yesNo("logicalAlternative", {
    question: `Did ${name} have a logical alternative?`,
    role: "judgment",
    laws: ["16B1b"],
    help: "It is one if a fair share of similar players, about one in five, would think seriously about it, and some would choose it. “I was always going to bid” is not the test.",
  });
  if (!alternative) return conclude(ask, "16B1b", `${name} had no logical alternative, ${STANDS}.`);

  const suggested = ask.yesNo("suggested", {
    question: `Did the information clearly point to what ${name} chose?`,
    role: "judgment",
    laws: ["16B1a"],
    help: "A slow pass suggests bidding on, and a slow penalty double suggests taking it out. A slow invitation could be heavy or light, so it may suggest nothing.",
  });
  if (!suggested)
    return conclude(ask, "16B1a", `The information did not point to ${name}'s choice, ${STANDS}.`);
  ask.rule(
    ["16B1", "73C1"],
    `${name} chose an action that the information suggested, when there was a logical alternative.`,
  );

  const damaged = ask.yesNo("damaged", {
    question: `Did ${side} score better than they would have with the alternative?`,
    role: "judgment",
    laws: ["16B3"],
  });
  ask.rule(
    "16B3",
    damaged
      ? `${side} gained by it, so the score is adjusted.`
      : `${side} gained nothing by it, ${STANDS}.`,
  );
  const help = `Give the result that was likely had ${name} chosen the alternative. Give no weight to a result reached by the disallowed action.`;
  const summary = damaged
    ? adjustForDamage(ask, otherSide(sideOf(receiver)), help).summary
    : "The table result stands.";
  return withOptionalPenalty(
    ask,
    summary,
    "Keep this for an experienced player who plainly took advantage (Law 73C2).",
  );
}

/** Law 73E2. */
function judgeDeception(ask: Inquiry, source: Seat): Outcome {
  const { name, opponents } = namesAround(source);
  const reason = ask.yesNo("bridgeReason", {
    question: `Did ${name} have a bridge reason for it?`,
    role: "judgment",
    laws: ["73E2"],
    help: "A real decision is a bridge reason. A pause with a singleton, or over which small card to play, is not.",
    after: "play",
  });
  if (reason)
    return conclude(
      ask,
      "73D1",
      `${name} had a real reason, and an opponent who reads something into that takes the risk, ${STANDS}.`,
    );
  const couldKnow = ask.yesNo("couldHaveKnown", {
    question: `Could ${name} have known at the time that it might mislead?`,
    role: "judgment",
    laws: ["73E2"],
    help: "You need not think that it was done on purpose.",
  });
  if (!couldKnow)
    return conclude(ask, "73E2", `${name} could not have known that it might help, ${STANDS}.`);
  const question = `Were ${opponents} misled, and did it cost them?`;
  if (!ask.yesNo("damaged", { question, role: "judgment", laws: ["73E2"] })) {
    return conclude(ask, "73E2", `${opponents} lost nothing by it, ${STANDS}.`);
  }
  ask.rule(
    "73E2",
    `${opponents} were misled by something that had no bridge reason, so the score is adjusted.`,
  );
  return adjustForDamage(
    ask,
    otherSide(sideOf(source)),
    "Give the result that was likely had they not been misled.",
  );
}

const SIGNS = {
  pause: "A long pause",
  haste: "An unusually fast call or play",
  remark: "A remark or a question",
  gesture: "A gesture or a look",
  alert: "An unexpected alert or explanation, or a missing one",
};

function run(ask: Inquiry): Outcome {
  const options = Object.entries(SIGNS).map(([value, label]) => ({ value, label }));
  ask.choice("sign", { question: "What do the players say happened?", options, ordinary: "pause" });
  const source = ask.seat("source", { question: "Who did that?" });
  const { name, partner, opponents } = namesAround(source);
  const happened = ask.yesNo("happened", {
    question: "Are you satisfied that it happened?",
    role: "judgment",
    laws: ["85A"],
    script: [
      "Nobody is being accused of anything. I only need to know what happened, so I will hear each of you in turn.",
    ],
    help: "If they disagree, go with the more likely account. About ten seconds after a jump bid is normal, and so is a pause at the first trick.",
  });
  if (!happened)
    return conclude(
      ask,
      "85A",
      "Nothing out of the ordinary is established, so there is nothing to put right.",
    );

  const concern = ask.choice("concern", {
    question: "What is the concern?",
    options: [
      { value: "told-partner", label: `It told ${partner} something` },
      { value: "misled", label: `It misled ${opponents}` },
    ],
    ordinary: "told-partner",
  });
  if (concern === "misled") return judgeDeception(ask, source);
  ask.rule(
    ["16B1", "73C1"],
    `${name} may have given something away, and ${partner} must take care not to gain from it. Where there is a reasonable choice, ${partner} may not pick the action it suggests. The board is played out.`,
  );
  return judgeUse(ask, partnerOf(source));
}

export const unauthorizedInformation: Procedure = {
  kind: "unauthorized-information",
  title: "Hesitation or remark",
  says: [
    "He thought for ages and passed, and then his partner bid",
    "She hesitated",
    "He made a face",
    "I want to reserve my rights",
  ],
  laws: "16B, 73",
  run,
};
