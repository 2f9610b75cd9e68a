import { randomUUID } from "node:crypto";
import { beforeEach, describe, expect, test } from "vitest";
import { versionOf } from "@/lib/club/edits";
import { changePlan } from "@/lib/club/games/plans";
import { loadState } from "@/lib/club/games/state";
import { publishGame, publishWarnings } from "@/lib/club/results/publish";
import { gameResults } from "@/lib/club/results/results";
import { roomDisplay } from "@/lib/club/room/display";
import { tableView } from "@/lib/club/room/table-view";
import { saveCallEvent } from "@/lib/club/calls/save-event";
import { reportMargin, setMargin } from "@/lib/club/swiss/margins";
import { teamsOverview } from "@/lib/club/swiss/overview";
import {
  creditTeam,
  creditValues,
  postDraw,
  reinstate,
  seatLate,
  setUpTeams,
  setUpValues,
  takeBackDraw,
  withdraw,
} from "@/lib/club/swiss/rounds";
import { enter, makeClub } from "@/tests/support/club";
import { useDatabase } from "@/tests/support/database";
import { checkInTeams } from "@/tests/support/team-game";
import { CONDUCT } from "@/tests/integration/calls/game";
import { teamPlan } from "@/tests/unit/swiss/team-game";

const database = useDatabase();
let club, director, gameId;
beforeEach(async () => {
  club = await makeClub(database.db);
  director = club.director;
});

const FORMAT = { rounds: 3, boardsPerRound: 2, oddTeams: "bye", victoryPoints: "acbl-20" };
const FIRST = "r1:t1:t2";

async function start(teams, draw, format = {}) {
  gameId = await checkInTeams(director, teams);
  await setUpTeams(director, gameId, { ...FORMAT, ...format });
  if (draw) await postDraw(director, gameId, { round: 1, draw });
}
const overview = (request) => teamsOverview(director, gameId, request);
const points = async () =>
  Object.fromEntries((await overview()).standings.map((each) => [each.contestant, each.points]));
const report = (table, imps, id = randomUUID()) =>
  reportMargin(club.table(gameId, table), { id, matchId: FIRST, imps });
const win = (matchId, imps) => setMargin(director, gameId, { matchId, outcome: "home", imps });
const enterAll = async (results) => {
  for (const [seating, typed] of Object.entries(results))
    await enter(director, gameId, seating, typed);
};

describe("a margin", () => {
  beforeEach(() => start(4, "1.2~3.4"));

  test("counts once the other team's table says the same, and not before", async () => {
    expect(await report(1, 7)).toMatchObject({ status: "reported" });
    expect(await report(1, 7)).toMatchObject({ status: "reported" });
    expect(await points()).toMatchObject({ t1: 0, t2: 0 });
    expect((await tableView(club.table(gameId, 2))).matches).toMatchObject([
      { weSay: null, theySay: -7 },
    ]);
    expect(await report(2, 7)).toMatchObject({ status: "agreed" });
    expect(await points()).toMatchObject({ t1: 13, t2: 7 });
  });

  test("that the teams disagree on waits, with both stories, until one of them changes", async () => {
    await report(1, 7);
    await report(2, -7);
    expect((await overview()).matches[0]).toMatchObject({
      result: null,
      claims: [
        { team: "t1", imps: 7 },
        { team: "t2", imps: -7 },
      ],
    });
    await report(1, -7);
    expect(await points()).toMatchObject({ t1: 7, t2: 13 });
  });

  test("sent many times at once is stored once", async () => {
    await Promise.all([1, 2, 3].map(() => report(1, 7, "same")));
    expect(await database.db.marginReport.count()).toBe(1);
  });

  test("is refused from another match's table, from a player, or if no boards could give it", async () => {
    await expect(report(3, 7)).rejects.toThrow("other tables");
    await expect(report(1, 49)).rejects.toThrow("more than 48");
    await expect(
      setMargin(club.player, gameId, { matchId: FIRST, outcome: "tie" }),
    ).rejects.toThrow("director");
    await expect(win(FIRST, "")).rejects.toThrow("Enter the IMPs");
  });

  test("from the director stands against the phones until the director clears it", async () => {
    await report(1, 7);
    await win(FIRST, 28);
    await expect(report(2, 7)).rejects.toThrow("Only the director");
    expect(await points()).toMatchObject({ t1: 20, t2: 0 });
    await setMargin(director, gameId, { matchId: FIRST, outcome: "clear" });
    expect(await report(2, 7)).toMatchObject({ status: "reported" });
  });

  test("corrected after publication makes a second publication", async () => {
    await win(FIRST, 7);
    await publishGame(director, gameId, { despiteWarnings: true });
    await setMargin(director, gameId, { matchId: FIRST, outcome: "away", imps: "7" });
    const { publications, scored } = await gameResults(club.visitor, gameId);
    expect(publications[0]).toMatchObject({ number: 2, reason: "Corrected a margin in round 1" });
    expect(scored.standings[0]).toMatchObject({ contestant: "t2", points: 13 });
  });
});

describe("a ruling", () => {
  // On board 1, team 1 goes down in the game that team 2 makes. Board 2 is flat.
  beforeEach(async () => {
    await start(4, "1.2~3.4");
    await enterAll({
      "r1:t1:t2:1": "4SS-1",
      "r1:t2:t1:1": "4SS=",
      "r1:t1:t2:2": "3NN=",
      "r1:t2:t1:2": "3NN=",
    });
  });
  const rule = (facts) =>
    saveCallEvent(director, gameId, {
      id: "step",
      callId: "call",
      action: "rule",
      seatingId: "r1:t1:t2:1",
      facts: { kind: "adjusted-score", reason: "", ...facts },
    });
  const spades = (tricks, weight) => ({ contract: "4S", declarer: "S", tricks, weight });

  test("of a weighted score is turned into IMPs before it is weighted", async () => {
    expect(await points()).toMatchObject({ t1: 6, t2: 14 });
    await rule({ form: "weighted", score: [spades(10, "70%"), spades(9, "30%")] });
    expect((await overview()).matches[0].result).toMatchObject({
      homeImps: -3,
      homeVictoryPoints: 8,
    });
  });

  test("of average-plus is worth 3 IMPs, whatever the other table did", async () => {
    await rule({ form: "artificial", nsAverage: "A+", ewAverage: "A-" });
    expect(await points()).toMatchObject({ t1: 12, t2: 8 });
  });

  test("and its board stay hidden from the room, which sees the match's result", async () => {
    const { record, scored } = await gameResults(club.visitor, gameId);
    expect(record.lines).toEqual([]);
    expect(scored.matches).toMatchObject([{ match: FIRST, homeImps: -10, boards: [] }]);
    expect(scored.standings[0]).toMatchObject({ contestant: "t2", points: 14 });
  });
});

test("a board that cannot be played keeps the other table's good result (Law 86B1)", async () => {
  await start(4, "1.2~3.4");
  await enterAll({ "r1:t2:t1:1": "6SS=", "r1:t1:t2:2": "3NN=", "r1:t2:t1:2": "3NN=" });
  const score = [{ contract: "4S", declarer: "S", tricks: 12 }];
  const facts = { kind: "team-board", results: "one", otherTableFavorable: true, score };
  const event = { id: "step", callId: "call", action: "rule", seatingId: "r1:t1:t2:1", facts };
  await saveCallEvent(director, gameId, event);
  // 980 against 480 is 11 IMPs.
  expect((await overview()).matches[0].result).toMatchObject({ homeImps: -11 });
});

describe("a match scored by its margin", () => {
  const rule = (facts) =>
    saveCallEvent(director, gameId, {
      id: "step",
      callId: "call",
      action: "rule",
      seatingId: "r1:t1:t2:1",
      facts,
    });
  const average = () =>
    rule({
      kind: "adjusted-score",
      reason: "",
      form: "artificial",
      nsAverage: "A+",
      ewAverage: "A-",
    });
  const penalize = (penalty) =>
    rule({ kind: "procedural-penalty", side: "NS", offense: "late", penalty });
  const warnings = async () =>
    (await publishWarnings(director, gameId)).map(({ message }) => message);
  const CHECK = [
    "Round 1, team 1 against team 2: check that the margin allows for the ruling on board 1.",
  ];
  beforeEach(async () => {
    await start(2, "1.2", { rounds: 1 });
    await win(FIRST, 7);
  });

  test("holds up publishing after a ruling, until the director gives the margin again", async () => {
    const [{ base }] = (await overview()).matches;
    await average();
    expect(await warnings()).toEqual(CHECK);
    expect((await overview()).matches[0].ruledBoards).toEqual([1]);
    await expect(publishGame(director, gameId)).rejects.toThrow("allows for the ruling");
    await expect(
      setMargin(director, gameId, { matchId: FIRST, outcome: "home", imps: 7, base }),
    ).rejects.toThrow("rulings changed");
    await win(FIRST, 10);
    expect(await warnings()).toEqual([]);
    expect(await points()).toEqual({ t1: 14, t2: 6 });
  });

  test("is no correction when confirmed after publishing, and is one when changed", async () => {
    await average();
    await publishGame(director, gameId, { despiteWarnings: true });
    await win(FIRST, 7);
    expect((await gameResults(director, gameId)).scored.problems).toEqual([]);
    await win(FIRST, 10);
    const { publications } = await gameResults(club.visitor, gameId);
    expect(publications.flatMap(({ reason }) => reason ?? [])).toEqual([
      "Corrected a margin in round 1",
    ]);
  });

  test("excuses the other table's boards, even once rulings have settled every board", async () => {
    for (const board of [1, 2]) {
      await saveCallEvent(director, gameId, {
        id: randomUUID(),
        callId: randomUUID(),
        action: "rule",
        seatingId: `${FIRST}:${board}`,
        facts: {
          kind: "adjusted-score",
          reason: "",
          form: "artificial",
          nsAverage: "A+",
          ewAverage: "A-",
        },
      });
    }
    const [{ lines }] = (await tableView(club.table(gameId, 2))).sittings;
    expect(lines.map(({ excused }) => excused)).toEqual([true, true]);
  });

  test("asks again when a ruling that it allowed for is withdrawn", async () => {
    await average();
    await win(FIRST, 7);
    expect(await warnings()).toEqual([]);
    const [{ ruling }] = (await loadState(database.db, gameId)).calls;
    const event = { action: "withdraw", id: randomUUID(), callId: "call", baseId: ruling.id };
    await saveCallEvent(director, gameId, event);
    expect(await warnings()).toEqual(CHECK);
  });

  // Seven IMPs are 13-7 on the 20-point scale, and four are 12-8.
  test.each([
    [{ size: "vp" }, 12, "1 victory point"],
    [{ size: "points", points: 3 }, 10, "3 victory points"],
    [{ size: "imps", imps: 3 }, 12, "3 IMPs"],
    [{ size: "quarter" }, 8, "25% of a top"],
  ])("still charges a penalty of %j, to the offenders alone", async (penalty, t1, words) => {
    await penalize(penalty);
    expect(await points()).toEqual({ t1, t2: 7 });
    expect(await warnings()).toEqual([]);
    const [{ summary }] = (await loadState(database.db, gameId)).calls;
    expect(summary).toBe(`North-South are penalized ${words}.`);
  });
});

describe("a draw", () => {
  test("is proposed when the last match is in, with winner against winner", async () => {
    await start(4, "1.2~3.4");
    await win(FIRST, 10);
    expect((await overview()).proposal).toBeNull();
    expect((await overview({ round: "2" })).proposal.warnings).toEqual([
      expect.stringContaining("unfinished"),
    ]);
    await win("r1:t3:t4", 5);
    expect((await overview()).proposal.draw.matches).toEqual([
      ["t1", "t3"],
      ["t4", "t2"],
    ]);
  });

  test("that is still to come holds up publishing", async () => {
    await start(4, "1.2~3.4");
    await win("r1:t3:t4", 7);
    await win(FIRST, 7);
    await expect(publishGame(director, gameId)).rejects.toThrow("Round 2 of 3 has not been drawn");
  });

  test("with a rematch needs the director's word, and is posted once", async () => {
    await start(4, "1.2~3.4");
    const again = { round: 2, draw: "1.2~3.4" };
    await expect(postDraw(director, gameId, again)).rejects.toThrow(
      "Team 1 and Team 2 have already met",
    );
    await postDraw(director, gameId, { ...again, despiteWarnings: true });
    await expect(postDraw(director, gameId, { ...again, despiteWarnings: true })).rejects.toThrow(
      "not the next",
    );
  });

  test("can be taken back until a team reports a margin", async () => {
    await start(4, "1.3~2.4");
    await takeBackDraw(director, gameId, { round: 1 });
    expect((await overview()).game.status).toBe("scheduled");
    await postDraw(director, gameId, { round: 1, draw: "1.2~3.4" });
    await report(1, 7);
    await expect(takeBackDraw(director, gameId, { round: 1 })).rejects.toThrow("has results");
  });

  test("after a short three-way uses boards that nobody has played", async () => {
    await start(7, "1.2~3.4~5.6.7", { rounds: 1, oddTeams: "three-way" });
    await setUpTeams(director, gameId, FORMAT);
    await postDraw(director, gameId, { round: 2, draw: "1.5~2.6~3.7~4", despiteWarnings: true });
    expect((await overview()).matches.at(-2).match.boards).toEqual([4, 5]);
  });
});

describe("a team", () => {
  test("that comes late plays the team with the bye, on the room's boards", async () => {
    await start(3, "1.2~3");
    await changePlan(director, gameId, "Checked in a team", ({ plan }) => ({
      ...plan,
      contestants: teamPlan(4).contestants,
    }));
    await seatLate(director, gameId, { team: "t4", round: 1 });
    expect((await overview()).plan.matches[1]).toMatchObject({
      home: "t3",
      away: "t4",
      boards: [1, 2],
    });
    await creditTeam(director, gameId, { team: "t4", points: "8" });
    expect(await points()).toMatchObject({ t3: 0, t4: 8 });
  });

  test("that leaves a round robin keeps its results, and its later opponents get byes", async () => {
    await start(4, null, { kind: "round-robin" });
    await win(FIRST, 7);
    await expect(withdraw(director, gameId, { team: "t1", round: 1 })).rejects.toThrow(
      "has results",
    );
    await withdraw(director, gameId, { team: "t1", round: 2 });
    expect(await points()).toEqual({ t1: 13, t2: 7, t3: 12, t4: 12 });
  });

  test("that is disqualified is pointed out until it is withdrawn", async () => {
    await start(4, "1.2~3.4");
    const facts = { ...CONDUCT, action: "disqualify", approved: true };
    const ruling = { id: "step", callId: "call", action: "rule", seatingId: `${FIRST}:1`, facts };
    await saveCallEvent(director, gameId, ruling);
    expect((await overview()).barred.map(({ id }) => id)).toEqual(["t1"]);
    await withdraw(director, gameId, { team: "t1", round: 2 });
    expect((await overview()).barred).toEqual([]);
  });

  test("that leaves a three-way lets the other two finish their match", async () => {
    await start(7, "1.2~3.4~5.6.7", { oddTeams: "three-way" });
    await withdraw(director, gameId, { team: "t7", round: 1 });
    const { draw } = (await overview({ round: "2" })).proposal;
    expect(draw.matches.flat().sort()).toEqual(["t1", "t2", "t3", "t4"]);
  });

  test("that leaves between the legs gives byes, and bringing it back undoes that", async () => {
    await start(7, "1.2~3.4~5.6.7", { oddTeams: "three-way" });
    await enterAll({ "r1:t6:t7:3": "4SS=" });
    const before = (await loadState(database.db, gameId)).record;
    await withdraw(director, gameId, { team: "t7", round: 2 });
    expect(await points()).toMatchObject({ t5: 12, t6: 12, t7: 0 });
    expect((await tableView(club.table(gameId, 7))).sittings).toEqual([]);
    await reinstate(director, gameId, { team: "t7" });
    expect((await loadState(database.db, gameId)).record).toEqual(before);
  });

  test("keeps a credit, and the game its length, against a page left open", async () => {
    await start(4, "1.2~3.4");
    const { plan } = await overview();
    await creditTeam(director, gameId, { team: "t4", points: "8" });
    await setUpTeams(director, gameId, { ...FORMAT, rounds: 2 });
    const base = versionOf(creditValues(plan));
    await expect(creditTeam(director, gameId, { team: "t4", points: "5", base })).rejects.toThrow(
      "Someone changed",
    );
    const stale = { ...FORMAT, victoryPoints: "wbf", base: versionOf(setUpValues(plan)) };
    await setUpTeams(director, gameId, stale);
    expect(setUpValues((await overview()).plan)).toMatchObject({ rounds: 2, victoryPoints: "wbf" });
  });
});

describe("the room display", () => {
  const rowOf = async (name) => {
    const { round, teams } = await roomDisplay(club.visitor, gameId);
    return { round, over: teams.over, ...teams.rows.find((row) => row.name === name) };
  };

  test("turns a three-way round when the next draw is posted, with no word from its tables", async () => {
    await start(7, "1.2~3.4~5.6.7", { oddTeams: "three-way" });
    expect(await rowOf("Team 5")).toMatchObject({ round: 1, over: false, visits: [{ table: 7 }] });
    await win(FIRST, 7);
    await win("r1:t3:t4", 7);
    expect(await rowOf("Team 1")).toMatchObject({
      round: 1,
      over: true,
      place: "1=",
      points: "13",
    });
    await postDraw(director, gameId, { round: 2, draw: "1.3~2.4" });
    expect(await rowOf("Team 5")).toMatchObject({ round: 2, over: false, visits: [{ table: 6 }] });
  });

  test("follows a round robin by itself, and the phones with it", async () => {
    await start(3, null, { kind: "round-robin" });
    expect(await rowOf("Team 1")).toMatchObject({ round: 1, note: "Bye" });
    await win((await loadState(database.db, gameId)).plan.matches[0].id, 7);
    expect(await rowOf("Team 1")).toMatchObject({
      round: 2,
      visits: [{ table: 3, boards: "3–4" }],
    });
    expect(await tableView(club.table(gameId, 2))).toMatchObject({ clockRound: 2 });
  });
});
