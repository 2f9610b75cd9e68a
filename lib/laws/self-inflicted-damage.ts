/** Law 12C1e: the innocent side made matters worse with a gross error or a gamble. */
import { describeScores } from "@/lib/bridge/award-words";
import type { Award } from "@/lib/bridge/adjustment";
import { nsScoreOf, showScore } from "@/lib/bridge/score";
import { otherSide, type Side, SIDE_NAMES } from "@/lib/bridge/seat";
import type { Inquiry } from "./engine/inquiry";
import type { Procedure } from "./engine/procedure";
import type { Outcome } from "./engine/step";
import { askAdjustedScore } from "./parts/adjusted-score";
import { askScores } from "./parts/assigned-scores";
import { askTableResult, askVulnerability } from "./parts/board";
import { conclude } from "./parts/hand-over";
import { askSide } from "./parts/penalty";

/** The offenders lose all they gained. The others get back only what the infraction cost them. */
function shareDamage(ask: Inquiry, innocent: Side): Outcome {
  const [name, offenders] = [SIDE_NAMES[innocent], SIDE_NAMES[otherSide(innocent)]];
  const result = askTableResult(ask);
  const vulnerable = askVulnerability(ask);
  const askScore = (fact: string, question: string): ReturnType<typeof askScores> =>
    askScores(ask, fact, { question, laws: ["12C1e"], vulnerable, weighted: false });
  const better = (a: number, b: number): boolean => (innocent === "NS" ? a > b : a < b);

  const table = nsScoreOf(result, vulnerable);
  const scores = askScore(
    "withoutInfraction",
    "With no infraction, what would the result have been?",
  );
  const withoutInfraction = scores[0]?.nsScore ?? table;
  if (!better(withoutInfraction, table)) {
    return conclude(
      ask,
      "12B1",
      `${name} did no worse than they would have without the infraction, so the table result stands.`,
    );
  }
  const [sensible] = askScore(
    "withoutOwnError",
    `With the infraction, but without ${name}'s error, what would it have been?`,
  );
  const withoutOwnError = sensible?.nsScore ?? table;
  if (!better(withoutOwnError, table)) {
    ask.reject(
      `An error that cost ${name} nothing is not self-inflicted damage.`,
      "withoutOwnError",
    );
  }

  const refunded = better(withoutInfraction, withoutOwnError);
  const theirs: Award = refunded
    ? { kind: "self-inflicted", withoutInfraction, withoutOwnError }
    : { kind: "table" };
  const full: Award = { kind: "scores", scores };
  ask.adjust(
    innocent === "NS"
      ? { kind: "assigned", ns: theirs, ew: full }
      : { kind: "assigned", ns: full, ew: theirs },
  );
  const relief = refunded
    ? `${name} keep the table result, plus what ${showScore(withoutInfraction)} is worth over ${showScore(withoutOwnError)}.`
    : `${name} keep the table result, since all of the damage was their own doing.`;
  return conclude(ask, "12C1e", `${offenders} get ${describeScores(scores)}. ${relief}`);
}

/** An adjusted score for damage to `innocent`, less any that they did to themselves. */
export function adjustForDamage(ask: Inquiry, innocent: Side, help?: string): Outcome {
  const selfInflicted = ask.yesNo("selfInflicted", {
    question: `Did ${SIDE_NAMES[innocent]} add to the damage by a gross error or a gamble?`,
    role: "judgment",
    laws: ["12C1e"],
    help: [
      "This is rare. The error must be extremely serious and unconnected with the infraction, such as a revoke. Ordinary bad bidding or play does not count.",
      "A gamble is a wild action taken in the hope that, if it fails, the director will put things right.",
    ],
    ordinary: false,
  });
  return selfInflicted
    ? shareDamage(ask, innocent)
    : { summary: askAdjustedScore(ask, { help }).summary };
}

function run(ask: Inquiry): Outcome {
  return adjustForDamage(
    ask,
    askSide(ask, "innocent", "Which side was damaged by the infraction?"),
  );
}

export const selfInflictedDamage: Procedure = {
  kind: "self-inflicted-damage",
  title: "Self-inflicted damage",
  says: ["They would have beaten it if they hadn't revoked", "That double was a wild gamble"],
  laws: "12C1e",
  run,
};
