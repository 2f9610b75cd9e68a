import { expect, test } from "vitest";
import { rule } from "@/lib/laws/catalog";
import { parseLaws } from "@/lib/laws/manual";
import { walkProcedure } from "@/tests/support/walk-procedure";

const adjusted = (facts: object) => rule({ kind: "adjusted-score", board: 4, ...facts });
const game = { contract: "4S", declarer: "N", tricks: 11 };

test("an assigned result is scored at the board's vulnerability, for both sides", () => {
  const award = { kind: "scores", scores: [{ weight: "1", nsScore: 650 }] };
  expect(adjusted({ form: "assigned", score: game })).toMatchObject({
    laws: ["12C1a"],
    adjustments: [{ kind: "assigned", ns: award, ew: award }],
  });
});

test("a weighted score keeps each result with its exact weight", () => {
  const score = [
    { ...game, weight: "1/3" },
    { nsScore: -100, weight: "2/3" },
  ];
  const scores = [
    { weight: "1/3", nsScore: 650 },
    { weight: "2/3", nsScore: -100 },
  ];
  expect(adjusted({ form: "weighted", score })).toMatchObject({
    adjustments: [{ ns: { scores } }],
  });
});

test("a split score can leave one side with the table result", () => {
  expect(
    adjusted({ form: "split", nsForm: "table", ewForm: "assigned", ewScore: 620 }),
  ).toMatchObject({
    adjustments: [{ ns: { kind: "table" }, ew: { scores: [{ nsScore: 620 }] } }],
  });
});

test("each side's average is judged by itself", () => {
  expect(adjusted({ form: "artificial", nsAverage: "A+", ewAverage: "A+" })).toMatchObject({
    laws: ["12C2a"],
    adjustments: [{ ns: { average: "A+" }, ew: { average: "A+" } }],
  });
});

test.each([
  [{ form: "assigned", score: 420 }, "No contract gives North-South +420"],
  [
    {
      form: "weighted",
      score: [
        { nsScore: 620, weight: "30%" },
        { nsScore: -100, weight: "60%" },
      ],
    },
    "add up to 90%",
  ],
  [{ form: "weighted", score: [{ nsScore: 620, weight: "1/0" }] }, "score must be"],
  [{ form: "split", nsForm: "table", ewForm: "table" }, "nothing is adjusted"],
])("refuses %j", (facts, message) => {
  expect(adjusted(facts)).toMatchObject({
    step: "error",
    message: expect.stringContaining(message),
  });
});

test("a board that only differs from the hand record is not fouled", () => {
  expect(rule({ kind: "fouled-board", fault: "record" })).toMatchObject({ adjustments: [] });
  expect(rule({ kind: "fouled-board", fault: "cards" })).toMatchObject({
    adjustments: [{ kind: "fouled", group: "2" }],
  });
});

test("a procedural penalty falls on one side only", () => {
  const facts = {
    kind: "procedural-penalty",
    side: "EW",
    offense: "late",
    penalty: { size: "quarter" },
  };
  expect(rule(facts)).toMatchObject({
    adjustments: [{ kind: "penalty", side: "EW", amount: 25, unit: "percent-of-top" }],
  });
});

test("a manual ruling needs a reason, and can move tricks", () => {
  expect(rule({ kind: "manual" })).toMatchObject({ step: "ask", fact: "reason" });
  const facts = {
    reason: "A named card is played.",
    laws: "law 45c4",
    effect: "tricks",
    tricksAfterRuling: 10,
  };
  expect(rule({ kind: "manual", ...game, ...facts })).toMatchObject({
    laws: ["45C4"],
    adjustments: [{ kind: "transfer", tricks: -1 }],
  });
});

test("Law numbers are read as directors type them", () => {
  expect(parseLaws("Laws 16b and 12C1(c)")).toEqual(["16B", "12C1c"]);
  expect(parseLaws("94")).toBeNull();
});

test.each(["adjusted-score", "fouled-board", "procedural-penalty", "manual"])(
  "every path of %s ends, cites a Law and asks nothing twice",
  (kind) => {
    const { rulings } = walkProcedure({ kind }, ({ fact }) =>
      fact === "laws" ? ["", "45C"] : undefined,
    );
    expect(rulings.length).toBeGreaterThan(3);
  },
);
