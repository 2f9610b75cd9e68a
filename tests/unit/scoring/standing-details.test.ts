import { describe, expect, it } from "vitest";
import { describeRank } from "@/lib/games/describe-rank";
import { creditAndPenalty, notableRanks, rankedSection } from "@/lib/games/standing-details";
import { handicapFields } from "@/lib/games/ranked-fields";
import { resultsJson } from "@/lib/games/results-json";
import { scoreGame } from "@/lib/games/score-game";
import { setUpRoundRobin } from "@/lib/games/swiss/swiss-round";
import { recordOf, teamPlan } from "../swiss/team-game";
import { procession, standingsOf } from "./pairs-game";

describe("in a game without strats", () => {
  const inB = { "4NS": { section: "B" }, "5NS": { section: "B" }, "6NS": { section: "B" } };
  function said(record, id) {
    const pair = record.contestants.find((each) => each.id === id);
    return notableRanks(record, pair, standingsOf(record)[id]).map((rank) =>
      describeRank(rank, rankedSection(record, pair)),
    );
  }

  it("each section's winner is named, however low in the room", () => {
    const record = procession(6, 18, {}, inB);
    expect(standingsOf(record)["4NS"].place).toBe(4);
    expect(["1NS", "4NS", "6NS"].map((id) => said(record, id))).toEqual([
      ["1st in section A"],
      ["1st in section B"],
      [],
    ]);
  });

  it("nothing repeats the place where the room is ranked as one", () => {
    expect(said(procession(6, 18), "1NS")).toEqual([]);
    expect(said(procession(6, 18, { rankedTogether: [["A", "B"]] }, inB), "1NS")).toEqual([]);
  });
});

it("lists the handicap results in their own order, with ties", () => {
  // North-South score 100%, 50% and 0%.
  const record = procession(
    3,
    2,
    {},
    { "1NS": { handicap: -45 }, "2NS": { handicap: 10 }, "3NS": { handicap: 55 } },
  );
  const [{ rows }] = handicapFields({ record, scored: scoreGame(record) });
  expect(rows.map((row) => [row.contestant.id, row.percent, row.place, row.tied])).toEqual([
    ["2NS", 60, 1, false],
    ["1NS", 55, 2, true],
    ["3NS", 55, 2, true],
  ]);
  const scratch = procession(3, 2);
  expect(handicapFields({ record: scratch, scored: scoreGame(scratch) })).toEqual([]);
});

describe("a credit and a penalty", () => {
  it("are told apart even when they cancel out", () => {
    const plan = setUpRoundRobin(teamPlan(2), { boardsPerRound: 2, oddTeams: "bye" });
    plan.contestants[0].adjustment = 5;
    const record = recordOf(plan, [{ match: plan.matches[0].id, imps: 7 }]);
    const penalty = { kind: "penalty", side: "NS", amount: 5, unit: "victory-points" };
    record.lines.find(({ ns }) => ns === "t1").rulings = [{ laws: [], adjustments: [penalty] }];
    const [first, second] = resultsJson("", record, scoreGame(record)).standings;
    expect(first).toMatchObject({ pair: "1", points: 13, credit: 5, penaltyBeforeCredit: 5 });
    expect(second.credit).toBeUndefined();
  });

  it.each([
    [8, -7, { credit: 8, penalty: 1 }],
    [-2, 3, { credit: 0, penalty: 3 }],
    [undefined, -1.5, { credit: 1.5, penalty: 0 }],
  ])("come from an adjustment of %s and a net penalty of %s", (adjustment, penalty, apart) => {
    expect(creditAndPenalty({ adjustment }, { penalty })).toEqual(apart);
  });
});
