import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PROCEDURES } from "@/lib/laws/catalog";
import type { Facts } from "@/lib/laws/engine/facts";
import type { Question } from "@/lib/laws/engine/step";
import { forReaders } from "@/lib/laws/for-readers";
import { sampleAnswers, walkProcedure } from "@/tests/support/walk-procedure";

/** These have walks of their own, beside their worked examples. */
const WALKED_ELSEWHERE = [
  "revoke",
  "adjusted-score",
  "fouled-board",
  "procedural-penalty",
  "manual",
];
const KINDS = PROCEDURES.map(({ kind }) => kind);

/** Words to the director, or anything but a question. */
const PROMPT = /\b(you|your|tap)\b|[^?]$/i;

const AUCTIONS: Record<string, string[][]> = {
  "insufficient-bid": [["1S"], ["1S", "1H"], ["1S", "1H", "P"], ["1S", "1H", "P", "P"]],
  "call-out-of-turn": [[], ["1S"], ["1S", "P", "P", "P"]],
};

/** One answer from each class that a procedure tells apart. */
function answersFor(question: Question, facts: Facts): unknown[] | undefined {
  const { fact, input } = question;
  // A hand-over to the revoke is followed down one path.
  if (fact.includes("revokes.")) return sampleAnswers(question).slice(0, 1);
  // So is a hand-over to the defective trick, for one seat.
  if (fact === "defective-trick.offender") return ["W"];
  if (input.kind === "auction") return AUCTIONS[String(facts.kind)];
  if (input.kind === "call")
    return /replacements\.[2-9]/.test(fact) ? ["P"] : ["P", "X", "XX", "1D", "2H"];
  // The meaning changes the help, and whether a bid can be made good at all.
  if (fact.endsWith("meaning")) return ["natural", "no-suit"];
  if (fact.endsWith("penalty.size")) return ["quarter"];
  if (fact.endsWith("Average")) return ["A+"];
  if (fact === "withoutInfraction" || fact === "withoutOwnError") return [-450, 50, 420];
  return undefined;
}

const walked = KINDS.filter((kind) => !WALKED_ELSEWHERE.includes(kind));

test.each(walked)(
  "every path of %s ends, cites a Law and asks nothing twice",
  (kind) => {
    const { rulings } = walkProcedure({ kind, board: 1, declarer: "S" }, answersFor);
    expect(rulings.length).toBeGreaterThan(1);

    for (const { step, facts } of rulings) {
      const questions = step.trail.flatMap((entry) =>
        entry.type === "answer" && !entry.fact.includes("replacements.") ? [entry.question] : [],
      );
      const prompt = forReaders(kind, step).trail.find(
        (entry) => entry.type === "answer" && PROMPT.test(entry.question),
      );
      if (prompt) expect.fail(`"Why?" would print a prompt: ${JSON.stringify(prompt)}`);
      const repeated = questions.find((question, index) => questions.indexOf(question) !== index);
      const misspelled = step.laws.find((law) => !/^[1-9]\d?([A-G](\d[a-e]?)?)?$/.test(law));
      if (repeated ?? misspelled)
        expect.fail(`${repeated ?? misspelled}: ${JSON.stringify(facts)}`);
    }
  },
  60_000,
);

test.each(["tricks", "adjusted"])(
  "the director's own ruling (%s) reads with no prompt",
  (effect) => {
    const { rulings } = walkProcedure({
      kind: "manual",
      board: 1,
      declarer: "S",
      laws: "",
      effect,
    });
    const questions = rulings
      .flatMap(({ step }) => forReaders("manual", step).trail)
      .flatMap((entry) => (entry.type === "answer" ? entry.question : []));
    expect(questions).toContain("Which Laws did the director apply?");
    expect(questions.filter((question) => PROMPT.test(question))).toEqual([]);
  },
);

test.each([
  ["", 0],
  ["The board fell.", 1],
])("an optional reason (%j) is told once, or not at all", (reason, times) => {
  const { rulings } = walkProcedure({ kind: "adjusted-score", form: "not-played", reason });
  const told = forReaders("adjusted-score", rulings[0].step).trail.map((entry) =>
    entry.type === "answer" ? entry.answer : entry.text,
  );
  expect(told.filter((words) => words === (reason || "None"))).toHaveLength(times);
});

test("the table of Laws lists 1 to 93, and names every procedure and no other", () => {
  const page = readFileSync("docs/laws.md", "utf8");
  const rows = page.split("\n").filter((line) => /^\| \d+ /.test(line));
  expect(rows.map((row) => Number(row.split("|")[1]))).toEqual(
    Array.from({ length: 93 }, (_, index) => index + 1),
  );
  for (const row of rows) expect(row).toMatch(/\| (Guided|Manual only|Not a table matter) +\|/);
  const named = rows.flatMap((row) => [...row.matchAll(/`([a-z-]+)`/g)].map((match) => match[1]));
  expect(new Set(named)).toEqual(new Set(KINDS));
});
