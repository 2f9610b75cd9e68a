/** The wizard speaks to the director. A ruling on the record speaks about them, to anyone. */
import { procedureFor } from "./catalog";
import type { Step } from "./engine/step";

/** By procedure and fact, so that rulings stored with any earlier wording read the same way. */
const QUESTIONS = new Map([
  ["insufficient-bid.auction", "What was the auction?"],
  ["call-out-of-turn.auction", "Which calls came before the one out of turn?"],
  ["conduct.action", "What did the director do?"],
  ["defective-trick.facedKnown", "Could the director tell which card was face up on that trick?"],
  ["disputed-tricks.finding", "How sure was the director of what happened?"],
  ["disputed-tricks.when", "When was the director called?"],
  ["manual.laws", "Which Laws did the director apply?"],
  ["manual.reason", "What happened, and what did the director rule?"],
  ["manual.tricksAfterRuling", "How many tricks does declarer get after the ruling?"],
  ["outside-information.remedy", "What did the director decide?"],
  ["unauthorized-information.happened", "Was the director satisfied that it happened?"],
]);

/** A procedure that takes over keeps its facts under its kind. Any of them can assign a score. */
function questionFor(kind: unknown, path: string): string | undefined {
  const keys = path.split(".");
  if (keys.at(-1) === "score") return "What score did the director assign?";
  const owner = procedureFor(keys.at(-2))?.kind ?? (keys.length === 1 ? String(kind) : "");
  return QUESTIONS.get(`${owner}.${keys.at(-1)}`);
}

/** `kind` is that of the facts which led to the step. */
export function forReaders<Told extends Step>(kind: unknown, step: Told): Told {
  const trail = step.trail.map((item) =>
    item.type === "answer"
      ? { ...item, question: questionFor(kind, item.fact) ?? item.question }
      : item,
  );
  return { ...step, trail };
}
