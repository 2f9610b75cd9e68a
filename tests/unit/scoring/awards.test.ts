import { describe, expect, test } from "vitest";
import { joinField } from "@/lib/games/join-field";
import { eligibilityWarnings } from "@/lib/scoring/eligibility";
import { handicapFor } from "@/lib/scoring/handicap";
import {
  CONSTANT_KEYS,
  DEFAULT_MASTERPOINT_TABLE,
  rangeOf,
} from "@/lib/scoring/masterpoints/table";
import { holdingOf, stratIndexFor, suggestStrats } from "@/lib/scoring/strats";
import { pairsGame, procession, standingsOf } from "./pairs-game";

const REGULAR = { rating: "regular" };

function northSouthAwards(record) {
  const standings = Object.values(standingsOf(record));
  return standings.flatMap(({ contestant, masterpoints }) =>
    contestant.endsWith("NS") && masterpoints ? masterpoints.amount : [],
  );
}

describe("masterpoints", () => {
  test("a regular game pays 40% of the field, at 100, 70, 50 and 35% and then a fifth", () => {
    expect(northSouthAwards(procession(12, 18, REGULAR))).toEqual([1.2, 0.84, 0.6, 0.42, 0.24]);
  });

  test("an eight-table game for players under 100 pays 0.48 for first", () => {
    const strats = [{ name: "A", limit: 100 }];
    expect(northSouthAwards(procession(8, 18, { ...REGULAR, strats }))[0]).toBe(0.48);
  });

  test("27 boards pay half as much again, and the working names what is not confirmed", () => {
    const { masterpoints } = standingsOf(procession(10, 27, REGULAR))["1NS"];
    expect(masterpoints).toMatchObject({ amount: 1.5, color: "black", official: false });
    expect(masterpoints.working.join(" ")).toMatch(/Not confirmed: largest multiplier.*estimate/);
  });

  test("pairs that tie share the awards of their places", () => {
    const traveler = [500, 500, ...Array.from({ length: 9 }, (_, table) => -10 * table)];
    const awards = northSouthAwards(pairsGame(Array(18).fill(traveler), REGULAR));
    expect(awards.slice(0, 3)).toEqual([0.94, 0.94, 0.55]);
  });

  test.each([
    ["an unknown kind of game", procession(8, 18, { rating: "world-championship" })],
    ["a game of two tables", procession(2, 18, REGULAR)],
    ["a game of eleven boards", procession(8, 11, REGULAR)],
  ])("%s gets no number", (_, record) => {
    expect(northSouthAwards(record)).toEqual([]);
  });

  test("an ineligible pair keeps its place, and its award passes down", () => {
    const standings = standingsOf(procession(5, 18, REGULAR, { "1NS": { ineligible: true } }));
    expect(standings["1NS"]).toMatchObject({ place: 1, ranks: [], masterpoints: null });
    expect(standings["2NS"].masterpoints.amount).toBe(0.5);
  });

  test("an official award replaces the estimate, even with nothing", () => {
    const official = (amount) => ({ officialAward: { amount, color: "silver" } });
    const standings = standingsOf(
      procession(5, 18, REGULAR, { "1NS": official(0), "5NS": official(2) }),
    );
    expect(standings["1NS"].masterpoints).toBeNull();
    expect(standings["5NS"].masterpoints).toMatchObject({
      amount: 2,
      color: "silver",
      official: true,
    });
  });

  test("a STaC has overall awards only once other clubs are in the field", () => {
    const record = procession(6, 24, { rating: "stac" });
    const how = (standing) => standing.masterpoints.working[0];
    expect(how(standingsOf(record)["1NS"])).toContain("1st in the section");
    const field = joinField(
      [
        { club: "Ours", record },
        { club: "Theirs", record },
      ],
      "acbl",
    );
    expect(how(standingsOf(field)["1-1NS"])).toContain("1st overall");
  });

  test("every constant we ship is one that a manager could enter", () => {
    for (const key of CONSTANT_KEYS) {
      const [{ value }, { min, max, whole }] = [
        DEFAULT_MASTERPOINT_TABLE.constants[key],
        rangeOf(key),
      ];
      expect(value >= min && value <= max && (!whole || Number.isInteger(value)), key).toBe(true);
    }
  });
});

describe("strats", () => {
  const strats = [null, 1000, 300].map((limit, index) => ({ name: "ABC"[index], limit }));

  test("a pair goes by its average or by its higher player", () => {
    const players = [{ masterpoints: 100 }, { masterpoints: 400 }];
    expect(stratIndexFor(holdingOf(players, "average"), strats)).toBe(2);
    expect(stratIndexFor(holdingOf(players, "higher"), strats)).toBe(1);
  });

  test("a holding on the limit, or an unknown one, plays up", () => {
    expect([299.99, 300, null].map((holding) => stratIndexFor(holding, strats))).toEqual([2, 1, 0]);
  });

  test("a pair is ranked in its own strat and in every higher one", () => {
    const { ranks } = standingsOf(procession(3, 1, { strats }, { "2NS": { strat: "B" } }))["2NS"];
    const inSection = ranks.filter(({ scope }) => scope === "section");
    expect(inSection.map(({ strat, place }) => strat + place)).toEqual(["A2", "B1"]);
  });

  test("suggested limits divide the field evenly, with five or more in the lowest", () => {
    const five = (holding) => Array(5).fill(holding);
    const limits = (holdings) => suggestStrats(holdings).map(({ limit }) => limit);
    expect(limits([...five(150), ...five(250), ...five(600)])).toEqual([null, 500, 200]);
    expect(limits([...five(150), 250, 250])).toEqual([null, 200]);
    expect(limits([10, 10, 10, 10, 900, 900])).toEqual([null]);
  });
});

test("check-in is warned of a player over the limit, and of a non-member in a members' game", () => {
  const warnings = (masterpoints, isAcblMember, membersOnly) =>
    eligibilityWarnings({ name: "Ann", masterpoints, isAcblMember }, { limit: 300, membersOnly });
  expect(warnings(299, false, false)).toEqual([]);
  expect(warnings(300, true, true)).toEqual([expect.stringContaining("under 300")]);
  expect(warnings(null, false, true)).toEqual([expect.stringContaining("not an ACBL member")]);
});

test("a handicap brings the last ten games to 50%, and one game counts for a third", () => {
  expect(handicapFor([[...Array(10).fill(56), 20], Array(3).fill(52)])).toBe(-4);
  expect(handicapFor([[38], []])).toBe(2);
});

test("a penalty in matchpoints keeps its share of the top in a larger field", () => {
  const penalty = { kind: "penalty", side: "NS", amount: 1, unit: "points" };
  const ours = { club: "Ours", record: pairsGame([[[0, penalty], 0, 0]]) };
  const theirs = { club: "Theirs", record: pairsGame([Array(8).fill(0)]) };
  expect(standingsOf(joinField([ours, theirs], "ebu"))["1-1NS"].percent).toBe(25);
});
