import { readFileSync } from "node:fs";
import Fraction from "fraction.js";
import { describe, expect, test } from "vitest";
import { artificialScore, assignedScore } from "@/lib/bridge/adjustment";
import { readResults } from "@/lib/formats/read-results";
import { withRules } from "@/lib/games/change-rules";
import { scoreGame } from "@/lib/games/score-game";
import night from "@/tests/cases/night.expected.json";
import cases from "@/tests/cases/scoring.json";
import { casePath } from "../../support/shared-data";
import { pairsGame, split, standingsOf, travelerOf, weighted } from "./pairs-game";

const casesOf = (method) => cases.filter(({ facts }) => facts.method === method);
const fouled = (group) => ({ kind: "fouled", group });

function cellOf(result) {
  if (result.weighted) return weighted(...result.weighted.map((w) => [w.weight, w.ns_score]));
  if (result.split) return split(result.split.for_ns, result.split.for_ew);
  return result.artificial ? artificialScore("A+", "A-") : result;
}

function expectPoints(actual, expected) {
  for (const side of ["ns", "ew"].filter((side) => expected[side])) {
    const exact = expected[side].flat().map((value) => new Fraction(value).valueOf());
    expect(actual[side]).toEqual(exact.map((value) => expect.closeTo(value, 3)));
  }
}

/** Ten boards on which the last of five tables averages the given percentages. */
function otherBoards({ ns_other_boards_percent: ns, ew_other_boards_percent: ew }) {
  // The other tables have 10, 20, 30 and 40, so a score of 5 is a bottom and each 5 more is 12.5%.
  const eighths = (percent, board) => Math.floor((percent * 0.8 + board) / 10);
  return Array.from({ length: 10 }, (_, board) => [
    10,
    20,
    30,
    40,
    split(5 + 5 * eighths(ns, board), 45 - 5 * eighths(ew, board)),
  ]);
}

describe("published boards", () => {
  test.each(casesOf("matchpoints"))("$name", ({ facts, expect: expected }) => {
    const artificial = facts.results.at(-1).artificial;
    const fullBoard = Array(facts.expected_results ?? facts.results.length).fill(0);
    const others = artificial ? otherBoards(artificial) : [fullBoard];
    expectPoints(travelerOf(pairsGame([facts.results.map(cellOf), ...others])), expected);
  });

  test.each(["acbl", "ebu"])("a board fouled 4 + 3 under %s rules", (rules) => {
    const [{ facts, expect: expected }] = casesOf(`fouled_${rules}`);
    const [first, second] = facts.groups;
    const board = [...first, ...second.map((score) => [score, fouled("B")])];
    expectPoints(travelerOf(pairsGame([board], { rules })), expected);
  });

  test.each(casesOf("butler"))("$name", ({ facts, expect: expected }) => {
    const rest = Array(facts.expected_results - facts.results.length).fill([0, fouled("B")]);
    const { ns } = travelerOf(pairsGame([[...facts.results, ...rest]], { method: "butler" }));
    expect(ns.slice(0, facts.results.length)).toEqual(expected.ns);
  });

  test.each(casesOf("cross_imps"))("$name", ({ facts, expect: expected }) => {
    const { ns } = travelerOf(pairsGame([facts.results], { method: "cross-imps" }));
    expect(ns[0]).toBe(expected.first_pair_average);
  });
});

test("a night of transfers and adjusted scores gives each pair its known percentage", async () => {
  const [{ record }] = await readResults(readFileSync(casePath("night.csv")), "night.csv");
  const standings = standingsOf(withRules(record, "ebu"));
  expect(record.contestants).toHaveLength(10);
  for (const { id, label } of record.contestants) {
    expect(Math.abs(standings[id].percent - night[label])).toBeLessThan(0.0051);
  }
});

test("under ACBL rules average-minus is 40%, however badly the pair is doing", () => {
  const usual = { ns_other_boards_percent: 55, ew_other_boards_percent: 35 };
  const boards = [[420, 420, 170, -50, artificialScore("A+", "A-")], ...otherBoards(usual)];
  expect(travelerOf(pairsGame(boards, { rules: "acbl" })).ew[4]).toBe(1.6);
});

test("a board's only result gets 60% both ways", () => {
  const { ns, ew } = travelerOf(pairsGame([[420], [0, 0, 0, 0, 0, 0]]));
  expect([ns, ew]).toEqual([[6], [6]]);
});

test("a board not played counts for neither pair, and the others are factored up", () => {
  const record = pairsGame([
    [420, 170, [50, { kind: "not-played" }]],
    [100, 100, 100],
  ]);
  expect(travelerOf(record).ns).toEqual([3.5, 0.5, null]);
  expect(standingsOf(record)["3NS"]).toMatchObject({ boards: 1, percent: 50 });
});

test("a penalty of a quarter of a top costs the offenders alone", () => {
  const penalty = { kind: "penalty", side: "EW", amount: 25, unit: "percent-of-top" };
  const standings = standingsOf(pairsGame([[[0, penalty], 0, 0, 0, 0]]));
  expect([standings["1EW"].points, standings["1NS"].points, standings["2EW"].points]).toEqual([
    2, 4, 4,
  ]);
});

test("a side that added to its own loss gets back only what the infraction cost", () => {
  // Among 620, 420, 170 and 50: +450 would have scored 6, +300 would have scored 4, and +100 scores 2.
  const ns = { kind: "self-inflicted", withoutInfraction: 450, withoutOwnError: 300 };
  const board = [[100, { ...assignedScore(450), ns }], 620, 420, 170, 50];
  const points = travelerOf(pairsGame([board]));
  expect([points.ns[0], points.ew[0]]).toEqual([4, 2]);
});

test("equal scores share a place, and the next place is skipped", () => {
  const { standings } = scoreGame(pairsGame([[420, 420, 170]]));
  expect(standings.slice(0, 3).map(({ place, tied }) => [place, tied])).toEqual([
    [1, true],
    [1, true],
    [3, false],
  ]);
});

test("sections scored apart are compared only with themselves", () => {
  const inB = { "3NS": { section: "B" }, "4NS": { section: "B" } };
  const percents = (pools) => {
    const standings = standingsOf(pairsGame([[620, 420, 170, 140]], { pools }, inB));
    return ["1NS", "2NS", "3NS", "4NS"].map((id) => Math.round(standings[id].percent));
  };
  expect(percents(undefined)).toEqual([100, 67, 33, 0]);
  expect(percents([])).toEqual([100, 0, 100, 0]);
});
