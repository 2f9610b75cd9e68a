/** Law 90: a penalty for upsetting the game, on top of any ruling on the board. */
import type { Inquiry } from "./engine/inquiry";
import type { Procedure } from "./engine/procedure";
import type { Outcome } from "./engine/step";
import { sideAbout } from "./parts/board";
import { askPenalty, askSide } from "./parts/penalty";

const OFFENSES = {
  late: "Arriving late",
  slow: "Slow play",
  discussion: "Discussing a board where others could hear",
  comparing: "Comparing scores during the game",
  handling: "Handling another player's cards",
  misboarding: "Putting cards in the wrong pocket",
  error: "A mistake that forced an adjusted score",
  instructions: "Not following the director's instructions",
  other: "Another breach of procedure",
};

function run(ask: Inquiry): Outcome {
  const side = sideAbout(ask) ?? askSide(ask, "side", "Which side is penalized?");
  const options = Object.entries(OFFENSES).map(([value, label]) => ({ value, label }));
  const offense = ask.choice("offense", { question: "What for?", laws: ["90B"], options });
  const label = options.find(({ value }) => value === offense)?.label ?? OFFENSES.other;
  ask.rule(offense === "other" ? "90A" : "90B", `${label} can be penalized.`);
  return { summary: askPenalty(ask, side) };
}

export const proceduralPenalty: Procedure = {
  kind: "procedural-penalty",
  title: "Procedural penalty",
  says: ["They keep doing it", "They were late", "They put the cards in the wrong pocket"],
  laws: "90",
  run,
};
