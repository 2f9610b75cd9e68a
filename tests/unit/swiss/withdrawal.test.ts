import { describe, expect, it } from "vitest";
import { scoreTeams } from "@/lib/games/standings/score-teams";
import { readDraw } from "@/lib/games/swiss/draw-text";
import { byesOpenTo } from "@/lib/games/swiss/late-teams";
import {
  addRound,
  checkDraw,
  proposeRound,
  setUpRoundRobin,
  setUpSwiss,
} from "@/lib/games/swiss/swiss-round";
import { takeBackRound } from "@/lib/games/swiss/take-back";
import { matchesOfTeam } from "@/lib/games/swiss/team-matches";
import { reinstateTeam, withdrawTeam } from "@/lib/games/swiss/withdrawal";
import { recordOf, teamPlan } from "./team-game";

const post = (plan, text) => addRound(plan, readDraw(plan, text));
const seven = (rounds = 4) =>
  setUpSwiss(teamPlan(7), { rounds, boardsPerRound: 2, oddTeams: "three-way" });
const drawn = (rounds) => post(seven(rounds), "1.2~3.4~5.6.7");

function played(plan, isIn = () => false, margins = []) {
  const record = recordOf(plan, margins);
  for (const line of record.lines.filter(isIn)) line.result = { kind: "score", nsScore: 420 };
  return record;
}
const firstLeg = ({ leg }) => leg === 1;
const leave = (plan, team, round, isIn) => withdrawTeam(plan, played(plan, isIn), team, round);
const back = (plan, team, round, isIn) => reinstateTeam(plan, played(plan, isIn), team, round);
const points = (plan) =>
  Object.fromEntries(scoreTeams(played(plan)).standings.map((row) => [row.contestant, row.points]));
const seatsOf = ({ seatings }, team) => seatings.filter(({ ns, ew }) => [ns, ew].includes(team));
const nextDraw = (plan) => proposeRound(plan, scoreTeams(played(plan)), { seed: 1 }).draw;

describe("a team that leaves between the legs of a three-way", () => {
  it("is no longer seated, and both its opponents get a bye", () => {
    const plan = leave(drawn(), "t7", 2);
    expect(seatsOf(plan, "t7")).toEqual([]);
    expect(points(plan)).toMatchObject({ t5: 12, t6: 12, t7: 0 });
  });

  it("loses no first-leg result, and none is reported missing", () => {
    const plan = leave(drawn(), "t7", 2, firstLeg);
    expect(seatsOf(plan, "t7").map(({ round }) => round)).toEqual([1, 1, 1, 1]);
    const { problems } = scoreTeams(played(plan, firstLeg));
    expect(problems.filter(({ message }) => message.includes("team 7"))).toEqual([]);
  });

  it("leaves each opponent one match in each round of the wall chart", () => {
    const record = played(leave(drawn(), "t7", 2));
    const chart = (team) =>
      matchesOfTeam({ record, scored: scoreTeams(record) }, team).map(
        ({ round, opponent }) => `${round} ${opponent?.id ?? "bye"}`,
      );
    expect([chart("t5"), chart("t6")]).toEqual([
      ["1 t6", "2 bye"],
      ["1 bye", "2 t5"],
    ]);
  });

  it.each(["t5", "t6", "t7"])("leaves the room its boards for the next round: %s", (team) => {
    const plan = post(leave(drawn(), team, 2), "1.3~2.4");
    expect(plan.matches.at(-1).boards).toEqual([3, 4]);
  });

  it("gives half a bye in a three-way of one round", () => {
    expect(points(leave(drawn(1), "t7", 1, firstLeg))).toMatchObject({ t5: 6, t6: 6 });
  });

  it("must finish a second leg that has begun", () => {
    expect(() => leave(drawn(), "t7", 2, () => true)).toThrow("has results in round 2");
  });

  it("does not free an opponent with two byes to play a third match", () => {
    const plan = leave(leave(drawn(), "t7", 2), "t6", 2);
    expect(points(plan).t5).toBe(24);
    expect(nextDraw(plan)).toMatchObject({ bye: null, threeWays: [] });
    expect(nextDraw(plan).matches.flat().sort()).toEqual(["t1", "t2", "t3", "t4"]);
    expect(byesOpenTo({ ...plan, contestants: teamPlan(8).contestants }, "t8", 1)).toEqual([]);
  });
});

describe("a team that has said it will leave", () => {
  it.each(["t1", "t4", "t7"])("is kept out of a three-way that it could not finish: %s", (team) => {
    expect(nextDraw(leave(seven(), team, 2)).threeWays[0]).not.toContain(team);
  });

  it("gives byes if the director puts it in one anyway", () => {
    const plan = leave(seven(), "t7", 2);
    expect(checkDraw(plan, readDraw(plan, "1.2~3.4~5.6.7"))).toEqual([
      expect.stringContaining("Team 7 leaves"),
    ]);
    expect(points(post(plan, "1.2~3.4~5.6.7"))).toMatchObject({ t5: 12, t6: 12 });
  });
});

describe("bringing a team back", () => {
  const robin = (teams, oddTeams) =>
    setUpRoundRobin(teamPlan(teams), { boardsPerRound: 2, oddTeams });
  const byId = (items) => items.toSorted((a, b) => a.id.localeCompare(b.id));

  it("restores the plan exactly", () => {
    expect(back(leave(drawn(), "t7", 2, firstLeg), "t7", undefined, firstLeg)).toEqual(drawn());
    expect(back(leave(robin(4, "bye"), "t1", 2), "t1")).toEqual(robin(4, "bye"));
  });

  it.each(["bye", "three-way"])("undoes two withdrawals in either order, with a %s", (oddTeams) => {
    const whole = robin(5, oddTeams);
    const gone = leave(leave(whole, "t1", 2), "t2", 1);
    for (const [first, second] of [
      ["t1", "t2"],
      ["t2", "t1"],
    ]) {
      const half = back(gone, first);
      expect(seatsOf(half, second).filter(({ round }) => round > 1)).toEqual([]);
      const plan = back(half, second);
      expect(byId(plan.matches)).toEqual(byId(whole.matches));
      expect(byId(plan.seatings)).toEqual(byId(whole.seatings));
      expect(plan.canceledMatches).toBeUndefined();
    }
  });

  it("leaves the byes of rounds that the room is past, or that the director says it missed", () => {
    const later = post(post(leave(drawn(), "t7", 2), "1.3~2.4"), "1.5~2.3~4.6");
    expect(points(back(later, "t7"))).toMatchObject({ t5: 12, t6: 12 });
    expect(() => back(later, "t7", 2)).toThrow("round 3 or 4, not 2");
    const missedOne = back(leave(robin(4, "bye"), "t1", 2), "t1", 3);
    expect(seatsOf(missedOne, "t1").map(({ round }) => round)).not.toContain(2);
    expect(missedOne.matches.filter(({ away }) => !away)).toMatchObject([{ round: 2 }]);
  });

  it("is implied by withdrawing it again from a later round", () => {
    expect(leave(leave(drawn(), "t7", 2), "t7", 3).matches).toEqual(drawn().matches);
  });

  it("does not revive a draw that was taken back", () => {
    const gone = leave(drawn(), "t7", 1);
    expect(back(takeBackRound(gone, played(gone)), "t7")).toEqual(seven());
  });

  it("is refused while one of its players is in another team", () => {
    const plan = leave(drawn(), "t7", 2);
    for (const at of [0, 6]) plan.contestants[at].players = [{ memberId: "m", name: "Ann Lee" }];
    expect(() => back(plan, "t7")).toThrow("Ann Lee now plays in Team 1");
  });
});
