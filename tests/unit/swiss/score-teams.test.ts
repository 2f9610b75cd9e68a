import { readFileSync } from "node:fs";
import Fraction from "fraction.js";
import { describe, expect, it } from "vitest";
import { artificialScore, assignedScore } from "@/lib/bridge/adjustment";
import { parseContract } from "@/lib/bridge/contract";
import { readResults } from "@/lib/formats/read-results";
import { scoreGame } from "@/lib/games/score-game";
import { addRound, setUpRoundRobin, setUpSwiss } from "@/lib/games/swiss/swiss-round";
import { casePath, hasSharedData, sharedData } from "../../support/shared-data";
import { recordOf, teamPlan } from "./team-game";

/** Each board is [team 1 North-South, team 2 North-South]; a table is a score, or [result, ...adjustments]. */
function play(boards, { margin, ...settings } = {}) {
  const plan = setUpRoundRobin(teamPlan(2, settings), {
    boardsPerRound: boards.length,
    oddTeams: "bye",
  });
  const record = recordOf(
    plan,
    margin === undefined ? [] : [{ match: plan.matches[0].id, imps: margin }],
  );
  for (const line of record.lines) {
    const [result, ...adjustments] = [boards[line.board - 1][line.ns === "t1" ? 0 : 1]].flat();
    line.result = typeof result === "number" ? { kind: "score", nsScore: result } : result;
    line.rulings = adjustments.map((adjustment) => ({ laws: [], adjustments: [adjustment] }));
  }
  const scored = scoreGame(record);
  const [match] = scored.matches;
  return {
    ...scored,
    match,
    imps: [match.homeImps, match.awayImps],
    points: [match.homeVictoryPoints, match.awayVictoryPoints],
  };
}

const single = (nsScore) => assignedScore(nsScore).ns;
const cases = JSON.parse(readFileSync(casePath("scoring.json"), "utf8"));
const casesOf = (method) => cases.filter(({ facts }) => facts.method === method);

describe("published rulings", () => {
  it.each(casesOf("teams"))("$name", ({ facts, expect: expected }) => {
    const scores = facts.result.weighted.map(({ weight, ns_score }) => ({
      weight,
      nsScore: ns_score,
    }));
    const award = { kind: "scores", scores };
    const board = [[null, { kind: "assigned", ns: award, ew: award }], facts.other_table_ns];
    expect(play([board]).imps[0]).toBeCloseTo(new Fraction(expected.imps_exact).valueOf(), 2);
    const rounded = expected.imps_rounded_ebu;
    if (rounded !== undefined)
      expect(play([board], { rules: "ebu" }).imps).toEqual([rounded, -rounded]);
  });

  it.each(casesOf("teams_12C1e"))("$name", ({ facts, expect: expected }) => {
    for (const sign of [1, -1]) {
      const withoutInfraction = sign * facts.without_infraction_ns;
      const innocent = {
        kind: "self-inflicted",
        withoutInfraction,
        withoutOwnError: sign * facts.without_own_error_ns,
      };
      const [ns, ew] =
        sign === 1 ? [innocent, single(withoutInfraction)] : [single(withoutInfraction), innocent];
      const { imps } = play([
        [[sign * facts.table_ns, { kind: "assigned", ns, ew }], sign * facts.other_table_ns],
      ]);
      expect(sign === 1 ? imps : imps.reverse()).toEqual([
        expected.non_offenders_imps,
        expected.offenders_imps,
      ]);
    }
  });
});

describe("a match", () => {
  it("changes hands when a revoke trick gives declarer the game", () => {
    const downOne = { kind: "played", contract: parseContract("4S"), declarer: "S", tricks: 9 };
    expect(play([[downOne, 140]]).points).toEqual([7, 13]);
    const ruled = play([[[downOne, { kind: "transfer", tricks: 1 }], 140]]);
    expect([ruled.imps, ruled.points]).toEqual([
      [7, -7],
      [13, 7],
    ]);
    expect(ruled.standings.map(({ contestant, place }) => [contestant, place])).toEqual([
      ["t1", 1],
      ["t2", 2],
    ]);
  });

  it("can be lost by both teams after a split score", () => {
    const split = { kind: "assigned", ns: single(-50), ew: single(420) };
    expect(play([[[420, split], 140]])).toMatchObject({ imps: [-5, -7], points: [7, 7] });
  });

  it("gives 3 IMPs for average-plus, once, without waiting for the other table", () => {
    const plus = [null, artificialScore("A+", "A-")];
    expect(play([[plus, null]])).toMatchObject({ imps: [3, -3], problems: [] });
    expect(play([[plus, [null, artificialScore("A-", "A+")]]]).imps).toEqual([3, -3]);
  });

  it("raises average-plus to the team's rate in the match under EBU rules", () => {
    const boards = [
      [420, -50],
      [[null, artificialScore("A+", "A")], 100],
    ];
    expect(play(boards, { rules: "ebu" }).imps).toEqual([20, -10]);
    expect(play(boards).imps).toEqual([13, -10]);
  });

  it("keeps a good result at the other table when a score is assigned under Law 86B1", () => {
    expect(play([[[null, assignedScore(420)], -50]]).imps).toEqual([10, -10]);
  });

  it("does not compare a board fouled between the tables", () => {
    const fouled = { kind: "fouled", group: "b" };
    expect(play([[[980, fouled], -50]]).imps).toEqual([3, 3]);
    expect(
      play([
        [
          [980, fouled],
          [-50, fouled],
        ],
      ]).imps,
    ).toEqual([14, -14]);
  });

  it("drops a board that one table did not play", () => {
    expect(
      play([
        [{ kind: "not-played" }, 420],
        [140, 110],
      ]).match,
    ).toMatchObject({ complete: true, homeImps: 1 });
  });

  it("has no victory points while a board is out", () => {
    const { points, imps, problems, standings } = play([
      [420, 170],
      [140, null],
    ]);
    expect([points, imps, standings[0].place]).toEqual([[null, null], [6, -6], null]);
    expect(problems).toMatchObject([{ kind: "missing", board: 2 }]);
  });

  it("counts a confirmed margin until every board is in", () => {
    expect(play([[420, null]], { margin: -9 })).toMatchObject({
      points: [6, 14],
      problems: [],
      match: { byMargin: true },
    });
    expect(play([[420, 170]], { margin: -9 })).toMatchObject({
      points: [13, 7],
      match: { reportedImps: -9 },
    });
  });

  it("takes a penalty from the offenders' total alone", () => {
    const { standings } = play([
      [[420, { kind: "penalty", side: "EW", amount: 10, unit: "percent-of-top" }], 420],
    ]);
    expect(standings.map(({ points, penalty }) => [points, penalty])).toEqual([
      [10, 0],
      [8, 2],
    ]);
  });
});

it("gives 12 of 20 for a bye, and half the points for half a match", () => {
  const start = setUpSwiss(teamPlan(4), { rounds: 1, boardsPerRound: 6, oddTeams: "three-way" });
  const plan = addRound(start, { matches: [], threeWays: [["t1", "t2", "t3"]], bye: "t4" });
  const margins = [28, 0, -1].map((imps, index) => ({ match: plan.matches[index].id, imps }));
  const { standings } = scoreGame(recordOf(plan, margins));
  expect(standings.map(({ contestant, points }) => `${contestant} ${points}`)).toEqual([
    "t1 15.5",
    "t4 12",
    "t3 9.5",
    "t2 5",
  ]);
});

it.skipIf(!hasSharedData)(
  "gives a real event's published figures with its stored points removed",
  async () => {
    const xml = readFileSync(sharedData("usebio/teamsscorer-multiple-teams.xml"), "latin1");
    const published = (tag) =>
      [...xml.matchAll(new RegExp(`<${tag}>([^<]*)`, "g"))].map(([, text]) => parseFloat(text));
    const bare = xml.replace(/<(\w*TEAM_SCORE|TOTAL_SCORE|IMPS|PLACE|\w+_POINTS)>[^<]*<\/\1>/g, "");
    const [{ record }] = await readResults(Buffer.from(bare, "latin1"), "teams.xml");
    const { matches, standings } = scoreGame(record);
    expect(matches).toHaveLength(40);
    expect(matches.flatMap(({ boards }) => boards.map(({ homeImps }) => homeImps))).toEqual(
      published("IMPS"),
    );
    expect(matches.map((match) => match.homeVictoryPoints)).toEqual(published("TEAM_SCORE"));
    expect(matches.map((match) => match.awayVictoryPoints)).toEqual(
      published("OPPOSING_TEAM_SCORE"),
    );
    const inFileOrder = record.contestants.map(({ id }) =>
      standings.find(({ contestant }) => contestant === id),
    );
    expect(inFileOrder.map(({ points }) => points)).toEqual(published("TOTAL_SCORE"));
  },
);
