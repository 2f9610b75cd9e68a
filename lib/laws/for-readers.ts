/** The wizard speaks to the director. A ruling on the record speaks about them, to anyone. */
import { procedureFor } from "./catalog";
import type { Answered, Step, TrailItem } from "./engine/step";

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

/** Optional words. What is given follows as a finding, and a blank would read as "None". */
const RESTATED = new Set(["adjusted-score.reason", "unauthorized-information.action"]);

/** A procedure that takes over keeps its facts under its kind. Any of them can assign a score. */
function retold(kind: unknown, answer: Answered): Answered[] {
  const keys = answer.fact.split(".");
  const owner = procedureFor(keys.at(-2))?.kind ?? (keys.length === 1 ? String(kind) : "");
  const key = `${owner}.${keys.at(-1)}`;
  if (RESTATED.has(key)) return [];
  const question =
    keys.at(-1) === "score" ? "What score did the director assign?" : QUESTIONS.get(key);
  return [{ ...answer, question: question ?? answer.question }];
}

/** `kind` is that of the facts which led to the step. */
export function forReaders<Told extends Step>(kind: unknown, step: Told): Told {
  const trail = step.trail.flatMap((item): TrailItem[] =>
    item.type === "answer" ? retold(kind, item) : [item],
  );
  return { ...step, trail };
}
