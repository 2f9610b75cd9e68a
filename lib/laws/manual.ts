/** A ruling the director makes from the book, recorded with its reason and its effect. */
import { describeResult } from "@/lib/bridge/result";
import { SEAT_NAMES } from "@/lib/bridge/seat";
import type { Inquiry } from "./engine/inquiry";
import type { Procedure } from "./engine/procedure";
import { fromText } from "./engine/read";
import type { Outcome } from "./engine/step";
import { askAdjustedScore } from "./parts/adjusted-score";
import { askTableResult } from "./parts/board";
import { askPenalty, askSide } from "./parts/penalty";

const LAST_LAW = 93;
const MAX_CITED = 12;

/** Reads `45c4`, `Law 16B, 12C1c` or `64A1 and 64C1`. Null if any part is not a Law number. */
export function parseLaws(text: string): string[] | null {
  const words = text.replace(/\b(laws?|and)\b|[,;&]/gi, " ").replace(/[().]/g, "");
  const cited = words.split(/\s+/).filter(Boolean);
  const laws = cited.flatMap((word) => {
    const match = /^([1-9]\d?)(?:([a-h])(?:(\d)([a-f])?)?)?$/i.exec(word);
    if (!match || Number(match[1]) > LAST_LAW) return [];
    const [, law, section = "", paragraph = "", clause = ""] = match;
    return [`${law}${section.toUpperCase()}${paragraph}${clause.toLowerCase()}`];
  });
  return laws.length === cited.length && laws.length <= MAX_CITED ? laws : null;
}

function askTransfer(ask: Inquiry): string {
  const result = askTableResult(ask);
  const tricks = ask.number("tricksAfterRuling", {
    question: `How many tricks does ${SEAT_NAMES[result.declarer]} get after your ruling?`,
    role: "judgment",
    notes: { [result.tricks]: "as played" },
    min: 0,
    max: 13,
  });
  if (tricks === result.tricks) return "The table result stands.";
  ask.adjust({ kind: "transfer", tricks: tricks - result.tricks });
  const summary = `The board is scored as ${describeResult({ ...result, tricks })}.`;
  ask.rule([], summary);
  return summary;
}

function run(ask: Inquiry): Outcome {
  const reason = ask.text("reason", {
    question: "What happened, and what do you rule?",
    role: "judgment",
    help: "The players will see this beside the result.",
  });
  const laws = ask.value(
    "laws",
    {
      question: "Which Laws did you apply?",
      help: "For example 45C4 or 16B, 12C1. Leave it empty if you are not sure.",
      ordinary: [],
    },
    {
      input: { kind: "text", optional: true },
      expected: `Law numbers from 1 to ${LAST_LAW}, such as 45C4`,
      read: (raw) => fromText(parseLaws)(Array.isArray(raw) ? raw.join(" ") : raw),
      show: (cited) => cited.join(", ") || "None given",
    },
  );
  // Law 81C is the director's general power to rule.
  ask.rule(laws.length > 0 ? laws : "81C", reason);

  const effect = ask.choice("effect", {
    question: "Does the score change?",
    role: "judgment",
    options: [
      { value: "none", label: "No, the table result stands" },
      { value: "tricks", label: "Tricks move from one side to the other" },
      { value: "adjusted", label: "An adjusted score" },
      { value: "penalty", label: "A penalty for one side" },
    ],
    ordinary: "none",
  });
  switch (effect) {
    case "none":
      return { summary: "The table result stands." };
    case "tricks":
      return { summary: askTransfer(ask) };
    case "adjusted":
      return { summary: askAdjustedScore(ask).summary };
    case "penalty":
      return { summary: askPenalty(ask, askSide(ask, "side", "Which side is penalized?")) };
  }
}

export const manual: Procedure = {
  kind: "manual",
  title: "Your own ruling",
  says: ["Something else happened"],
  laws: "81",
  run,
};
