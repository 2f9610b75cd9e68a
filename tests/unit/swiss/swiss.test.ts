import { describe, expect, it } from "vitest";
import { scoreTeams } from "@/lib/games/standings/score-teams";
import {
  addRound,
  checkDraw,
  nextRound,
  proposeRound,
  setUpRoundRobin,
  setUpSwiss,
} from "@/lib/games/swiss/swiss-round";
import { takeBackRound } from "@/lib/games/swiss/take-back";
import { assignmentsFor } from "@/lib/games/swiss/team-seating";
import { seededRandom } from "@/lib/movement/random";
import { swapTeams } from "@/lib/movement/swiss/check-draw";
import { recordOf, teamPlan } from "./team-game";

const swiss = (teams, rounds, oddTeams = "three-way") =>
  setUpSwiss(teamPlan(teams), { rounds, boardsPerRound: 6, oddTeams });
const draw = (text, bye = null) => ({
  matches: text.split(" ").map((pair) => [...pair].map((n) => `t${n}`)),
  threeWays: [],
  bye,
});
const propose = (plan, margins = [], options = {}) =>
  proposeRound(plan, scoreTeams(recordOf(plan, margins)), { seed: 1, ...options });
const opponents = ({ matches }) =>
  matches.map((pair) => pair.toSorted().join("").replaceAll("t", "")).sort();

function playOut(plan, seed, check = () => {}) {
  const random = seededRandom(seed);
  const margins = [];
  while (nextRound(plan) !== null) {
    const proposal = propose(plan, margins, { seed });
    expect(proposal.warnings).toEqual([]);
    check(proposal.draw, scoreTeams(recordOf(plan, margins)).standings);
    plan = addRound(plan, proposal.draw);
    for (const { id } of plan.matches.slice(margins.length)) {
      margins.push({ match: id, imps: Math.round(random() * 60 - 30) });
    }
  }
  return plan;
}

function expectLegal(plan) {
  const unique = (keys) => expect(new Set(keys).size).toBe(keys.length);
  // A bye is a match against null, so a second one is a repeat too.
  unique(plan.matches.map(({ home, away }) => [home, away].sort().join()));
  unique(plan.seatings.map(({ id }) => id));
  for (const side of ["ns", "ew"]) {
    unique(plan.seatings.map((seating) => `${seating[side]} ${seating.board}`));
    const places = new Set(
      plan.seatings.map((s) => `${s[side]} ${s.round} ${s.leg}|${s.table} ${s.match}`),
    );
    unique([...places].map((place) => place.split("|")[0]));
  }
  for (const { id } of plan.contestants) {
    const played = plan.matches.filter(({ home, away }) => home === id || away === id);
    expect(played.reduce((sum, { share = 1 }) => sum + share, 0)).toBe(plan.movements[0].rounds);
  }
}

describe.each(["three-way", "bye"])("a Swiss with a %s for an odd count", (oddTeams) => {
  const sizes = Array.from({ length: 36 }, (_, index) => index + 5).filter(
    (teams) => oddTeams === "bye" || teams % 2 === 1,
  );
  it.each(sizes)("pairs %i teams for up to 8 rounds with no rematch and no second bye", (teams) => {
    for (let rounds = 1; rounds <= Math.min(8, teams - 1); rounds++) {
      // Small fields are the ones that can get stuck.
      for (let seed = 0; seed < (teams <= 12 ? 4 : 1); seed++) {
        const plan = playOut(swiss(teams, rounds, oddTeams), 100 * teams + 10 * rounds + seed);
        expectLegal(plan);
        if (oddTeams === "three-way") expect(plan.matches.every(({ away }) => away)).toBe(true);
      }
    }
  });

  it.each([2, 3, 4, 5, 6, 7, 8, 9])("has a round robin in which %i teams all meet", (teams) => {
    const plan = setUpRoundRobin(teamPlan(teams), { boardsPerRound: 4, oddTeams });
    expectLegal(plan);
    expect(plan.matches.filter(({ away }) => away)).toHaveLength((teams * (teams - 1)) / 2);
    expect(nextRound(plan)).toBeNull();
  });
});

describe("pairing", () => {
  const afterRoundOne = (plan, first, imps) => {
    const drawn = addRound(plan, first);
    return [drawn, imps.map((margin, index) => ({ match: drawn.matches[index].id, imps: margin }))];
  };

  it("puts the closest scores together", () => {
    const [plan, margins] = afterRoundOne(swiss(8, 4), draw("12 34 56 78"), [30, 3, 25, 5]);
    expect(opponents(propose(plan, margins).draw)).toEqual(["15", "26", "37", "48"]);
  });

  it("gives the bye, or the three-way, to the lowest teams", () => {
    const first = draw("12 34 56", "t7");
    expect(propose(...afterRoundOne(swiss(7, 3, "bye"), first, [10, 30, 20])).draw.bye).toBe("t4");
    const { threeWays } = propose(...afterRoundOne(swiss(7, 3), first, [10, 30, 20])).draw;
    expect(threeWays[0].toSorted()).toEqual(["t2", "t4", "t6"]);
  });

  it.each([7, 9, 11])("keeps the outright leader of %i teams out of the three-way", (teams) => {
    for (let seed = 0; seed < 40; seed++) {
      const plan = playOut(swiss(teams, 4), seed, ({ threeWays }, [first, second]) => {
        if (first.points > second.points) expect(threeWays.flat()).not.toContain(first.contestant);
      });
      expect(plan.matches.filter(({ threeWay }) => threeWay)).toHaveLength(6);
    }
  });

  it("repeats a first draw for the same seed only", () => {
    const first = (seed) => propose(swiss(12, 4), [], { seed }).draw;
    expect(first(5)).toEqual(first(5));
    expect(opponents(first(5))).not.toEqual(opponents(first(6)));
  });

  it("seeds the top half against the bottom half", () => {
    const plan = swiss(6, 3);
    plan.contestants.forEach((team, index) =>
      team.players.push({ name: "A", masterpoints: 900 - index }),
    );
    expect(opponents(propose(plan, [], { firstRound: "seeded" }).draw)).toEqual(["14", "25", "36"]);
  });

  it("warns of a draw that would leave six teams as two triangles", () => {
    const plan = addRound(addRound(swiss(6, 4), draw("14 25 36")), draw("15 26 34"));
    expect(checkDraw(plan, draw("16 24 35"))).toEqual([expect.stringMatching(/later round/)]);
    expect(opponents(propose(plan).draw)).not.toEqual(["16", "24", "35"]);
  });

  it("allows a rematch or second bye with a warning, but not a draw that cannot be played", () => {
    const plan = addRound(swiss(5, 2, "bye"), draw("12 34", "t5"));
    expect(checkDraw(plan, swapTeams(draw("13 24", "t5"), "t2", "t3"))).toEqual([
      "Team 1 and Team 2 have already met.",
      "Team 3 and Team 4 have already met.",
      "Team 5 has already had a bye.",
    ]);
    expect(() => addRound(plan, draw("13 14", "t5"))).toThrow("Team 1 is in the draw twice.");
    expect(() => addRound(plan, draw("13 24"))).toThrow("Team 5 needs an opponent or the bye.");
  });

  it("still pairs when there are more rounds than opponents", () => {
    const plan = ["12 34", "13 24", "14 23"].reduce(
      (soFar, text) => addRound(soFar, draw(text)),
      swiss(4, 4),
    );
    expect(propose(plan).warnings.filter((warning) => /already met/.test(warning))).toHaveLength(2);
  });

  it("leaves out a team that went home, and says which matches are unfinished", () => {
    const [plan, margins] = afterRoundOne(swiss(6, 3, "bye"), draw("12 34 56"), [5, 9]);
    plan.contestants[0].withdrawnFrom = 2;
    const proposal = propose(plan, margins);
    expect(JSON.stringify(proposal.draw)).not.toContain("t1");
    expect(proposal.warnings).toEqual([expect.stringMatching(/^Team 5 against Team 6 in round 1/)]);
  });
});

describe("a round", () => {
  const withThreeWay = { ...draw("12 34"), threeWays: [["t5", "t6", "t7"]] };

  it("sends a three-way's East-West one way round, then the other", () => {
    const plan = addRound(swiss(7, 4), withThreeWay);
    const teamFive = (round) => assignmentsFor(plan, round).find(({ team }) => team === "t5");
    expect(teamFive(1)).toMatchObject({
      northSouth: { table: 5, opponent: "t6" },
      eastWest: { table: 7 },
    });
    expect(teamFive(2)).toMatchObject({
      northSouth: { table: 5, opponent: "t7" },
      eastWest: { table: 6 },
    });
    expect(teamFive(2).eastWest.boards).toEqual(teamFive(1).northSouth.boards);
    expect(propose(plan).draw.matches.flat().sort()).toEqual(["t1", "t2", "t3", "t4"]);
  });

  it("can be taken back until it has a result", () => {
    const before = swiss(7, 4);
    const one = addRound(before, withThreeWay);
    const two = addRound(one, draw("13 24"));
    expect(takeBackRound(two, recordOf(two))).toEqual(one);
    expect(takeBackRound(one, recordOf(one))).toEqual(before);
    const played = recordOf(one);
    played.lines[0].result = { kind: "passed" };
    expect(() => takeBackRound(one, played)).toThrow("Round 1 has results");
    expect(() =>
      takeBackRound(one, recordOf(one, [{ match: one.matches[0].id, imps: 3 }])),
    ).toThrow("has results");
  });
});
