import { beforeEach, describe, expect, test } from "vitest";
import { changePlan } from "@/lib/club/games/plans";
import { setPlayFinished } from "@/lib/club/results/publish";
import { gameResults } from "@/lib/club/results/results";
import { callsCsv, callsNeedingDirector, countByKind, searchCalls } from "@/lib/club/rulings/book";
import { rulingStory } from "@/lib/club/calls/public";
import { requestOptions } from "@/lib/club/calls/requests";
import { postDraw, setUpTeams } from "@/lib/club/swiss/rounds";
import { withContestant } from "@/lib/games/line-up";
import { enter, NOW } from "@/tests/support/club";
import { useDatabase } from "@/tests/support/database";
import { checkInTeams } from "@/tests/support/team-game";
import { AVERAGES, CONDUCT, playedBoard, REVOKE } from "./game";

const database = useDatabase();
let game;
beforeEach(async () => {
  game = await playedBoard(database.db);
});

const APPEAL = { action: "appeal", note: "We had no diamond left." };
const publications = async () => (await gameResults(game.visitor, game.gameId)).publications;

test("a team with a late play to come is not shown its other table's result", async () => {
  const { director, player } = game;
  const gameId = await checkInTeams(director, 2, { date: "2026-11-01" });
  const players = [{ memberId: player.actor.memberIds[0], name: "" }];
  await changePlan(director, gameId, "Named", ({ plan }) =>
    withContestant(plan, "t1", { players }),
  );
  await setUpTeams(director, gameId, {
    rounds: 1,
    boardsPerRound: 2,
    oddTeams: "bye",
    victoryPoints: "acbl-20",
  });
  await postDraw(director, gameId, { round: 1, draw: "1.2" });
  await enter(director, gameId, "r1:t1:t2:1", "LP");
  for (const id of ["r1:t2:t1:1", "r1:t1:t2:2", "r1:t2:t1:2"])
    await enter(director, gameId, id, "4SS=");
  await setPlayFinished(director, gameId, true);
  expect((await requestOptions(player, gameId)).boards.map(({ board }) => board)).toEqual([2, 2]);
});

describe("appeals", () => {
  test("a ruling stands while it is appealed, and a change is published again", async () => {
    const ruled = await game.rule(REVOKE);
    await game.publish();
    const appealed = await game.next(game.player, ruled, APPEAL);
    expect(await game.scored()).toMatchObject({ nsScore: 450 });
    expect(await publications()).toHaveLength(1);
    expect(await callsNeedingDirector(game.director)).toMatchObject([{ id: ruled.callId }]);

    const revokes = [{ ...REVOKE.revokes[0], wonBy: "E" }];
    const step = { action: "rule", facts: { ...REVOKE, revokes }, note: "East won the trick." };
    expect(await game.next(game.director, appealed, step)).toMatchObject({ status: "changed" });
    expect(await game.scored()).toMatchObject({ nsScore: 420 });
    expect((await publications())[0]).toMatchObject({
      number: 2,
      reason: "Changed a ruling on appeal on board 1 (revoke)",
    });
    const story = JSON.stringify(await rulingStory(game.visitor, game.gameId, ruled.callId));
    expect(story).toContain("East won the trick.");
    expect(story).not.toMatch(/no diamond|Test player/);
  });

  test("an upheld ruling gives the player the reason, and cannot be appealed again", async () => {
    const appealed = await game.next(game.player, await game.rule(REVOKE), APPEAL);
    const upheld = await game.next(game.director, appealed, {
      action: "uphold",
      note: "It was seen.",
    });
    expect(await game.scored()).toMatchObject({ nsScore: 450 });
    expect(await requestOptions(game.player, game.gameId)).toMatchObject({
      appealable: [],
      requests: [{ status: "upheld", asked: APPEAL.note, answer: "It was seen." }],
    });
    await expect(game.next(game.player, upheld, APPEAL)).rejects.toThrow("has been heard");
  });

  test("a player who comes from one ruling is offered no other to appeal", async () => {
    await game.rule(REVOKE);
    const late = { kind: "procedural-penalty", side: "NS", offense: "late" };
    const { callId } = await game.rule({ ...late, penalty: { size: "tenth" } });
    const offered = async (id) =>
      (await requestOptions(game.player, game.gameId, id)).appealable.map((call) => call.id);
    expect(await offered(undefined)).toHaveLength(2);
    expect(await offered(callId)).toEqual([callId]);
    expect(await offered("another-table")).toEqual([]);
  });

  test("only a player at that table appeals, and only a director answers", async () => {
    const ruled = await game.rule(REVOKE);
    const forbidden = { code: "forbidden" };
    await expect(game.next(game.stranger, ruled, APPEAL)).rejects.toMatchObject(forbidden);
    await expect(game.next(game.player, await game.rule(CONDUCT), APPEAL)).rejects.toMatchObject(
      forbidden,
    );
    const appealed = await game.next(game.player, ruled, APPEAL);
    await expect(game.next(game.player, appealed, { action: "withdraw" })).rejects.toMatchObject(
      forbidden,
    );
  });

  test("the correction period runs from the first publication, and binds only players", async () => {
    await database.db.club.update({ where: { id: 1 }, data: { correctionMinutes: 30 } });
    const ruled = await game.rule(REVOKE);
    await game.publish();
    const after = (ctx, minutes) => ({ ...ctx, now: new Date(NOW.getTime() + minutes * 60_000) });
    const other = { action: "rule", seatingId: game.others[0].id, facts: AVERAGES };
    await game.send(after(game.director, 20), other);

    const request = { action: "request", seatingId: game.line.id, note: "It made." };
    expect(await game.send(after(game.player, 30), request)).toMatchObject({ status: "open" });
    await expect(game.next(after(game.player, 31), ruled, APPEAL)).rejects.toThrow("has run out");
    expect(await game.next(after(game.director, 31), ruled, APPEAL)).toMatchObject({
      status: "appealed",
    });
  });
});

describe("the answer to a player", () => {
  const mail = () => database.db.mail.findMany({ where: { kind: "answer" } });
  const appeal = async (ctx = game.player) => game.next(ctx, await game.rule(REVOKE), APPEAL);
  const UPHOLD = { action: "uphold", note: "It was seen." };

  test("is Upheld, not Changed, when the same ruling or result is saved again", async () => {
    const same = { action: "rule", facts: { ...REVOKE, tricksWithoutRevoke: 9 } };
    const upheld = await game.next(game.director, await appeal(), same);
    expect(upheld.status).toBe("upheld");
    expect(await game.next(game.director, upheld, same)).toMatchObject({ status: "upheld" });

    const request = { action: "request", seatingId: game.line.id, note: "It made." };
    const { result } = (await game.state()).record.lines.find(({ id }) => id === game.line.id);
    const answer = { action: "correct", result, entryId: await game.entryId() };
    const asked = await game.send(game.player, request);
    expect(await game.next(game.director, asked, answer)).toMatchObject({ status: "upheld" });
    expect((await mail()).map(({ subject }) => subject).sort()).toEqual([
      expect.stringContaining("your appeal"),
      expect.stringContaining("your request"),
    ]);
  });

  test("is emailed once, and names the member so that erasing them removes it", async () => {
    const appealed = await appeal();
    expect(await mail()).toEqual([]);
    const answer = { ...UPHOLD, id: "answer" };
    await game.next(game.director, appealed, answer);
    const upheld = await game.next(game.director, appealed, answer);
    await game.next(game.director, upheld, { action: "withdraw" });
    expect(await mail()).toMatchObject([
      {
        to: "pat@example.org",
        about: expect.arrayContaining([game.member.id]),
        body: expect.stringMatching(/The ruling stands\..*\+450.*It was seen\./s),
      },
    ]);
  });

  test("is emailed when a correction withdraws the ruling under appeal", async () => {
    await appeal();
    await enter(game.director, game.gameId, game.line.id, "3NN=", { rulings: "withdraw" });
    expect(await mail()).toMatchObject([{ body: expect.stringContaining("has been withdrawn") }]);
  });

  test("keeps a conduct note out of the email", async () => {
    const answer = { action: "rule", facts: CONDUCT, note: "Second warning." };
    await game.next(game.director, await appeal(), answer);
    expect((await mail()).map(({ body }) => /warn/i.test(body))).toEqual([false]);
  });

  test.each([{ unsubscribed: true }, { erased: true }])("is not emailed if %o", async (data) => {
    const appealed = await appeal();
    await database.db.member.update({ where: { id: game.member.id }, data });
    await game.next(game.director, appealed, UPHOLD);
    expect(await mail()).toEqual([]);
  });
});

describe("score corrections", () => {
  const ask = () =>
    game.send(game.player, { action: "request", seatingId: game.line.id, note: "It made." });

  test("the director corrects the score, and the results are published again", async () => {
    await game.publish();
    const asked = await ask();
    await expect(ask()).rejects.toThrow("already has a request");
    const correct = async (nsScore) =>
      game.next(game.director, asked, {
        action: "correct",
        result: { kind: "score", nsScore },
        entryId: await game.entryId(),
      });
    await expect(correct(620)).rejects.toThrow("no contract gives");
    await correct(420);
    expect(await game.scored()).toMatchObject({ nsScore: 420, nsPoints: 1.5 });
    expect((await publications())[0].reason).toBe(
      "Corrected a result on board 1 at a player's request",
    );
  });

  test("a player is offered only boards that they have played", async () => {
    expect((await requestOptions(game.player, game.gameId)).boards).toMatchObject([
      { board: 1, result: "4♠ by South, 9 tricks" },
    ]);
    expect((await requestOptions(game.visitor, game.gameId)).boards).toEqual([]);
  });
});

describe("the rulings book", () => {
  beforeEach(async () => {
    await game.rule(REVOKE);
    await game.rule(REVOKE, { seatingId: game.unplayed.id });
    await game.send(game.manager, {
      action: "rule",
      seatingId: game.others[0].id,
      facts: AVERAGES,
    });
  });
  const found = async (search) => (await searchCalls(game.director, search)).length;

  test("calls are found by date, board, kind, Law and director", async () => {
    expect(await found({ from: "2026-11-02", to: "2026-11-02", law: "" })).toBe(3);
    expect(await found({ from: "2026-11-03" })).toBe(0);
    expect(await found({ board: "1" })).toBe(2);
    expect(await found({ kind: "revoke", board: "2" })).toBe(1);
    expect(await found({ director: game.manager.actor.userId })).toBe(1);
    const byLaw = await Promise.all(
      ["64", "law 64a1", "6", "64B", "12C2"].map((law) => found({ law })),
    );
    expect(byLaw).toEqual([2, 2, 0, 0, 1]);
    await expect(found({ law: "revoke" })).rejects.toThrow("Enter a Law such as");
  });

  test("the chart counts each kind, and the CSV has a row for each call", async () => {
    expect(countByKind(await searchCalls(game.manager, {}))).toEqual([
      { kind: "revoke", count: 2 },
      { kind: "adjusted-score", count: 1 },
    ]);
    expect((await callsCsv(game.director, { board: "2" })).split("\r\n")[1]).toBe(
      `2026-11-02,Open Pairs,2,Table ${game.line.table},Revoke,Ruled,63A1 64A1,"4♠ by South, 9 tricks + 2 transferred: +650",Test director`,
    );
  });

  test("it is closed to players, and omits the game that a director is playing in", async () => {
    await expect(searchCalls(game.player, {})).rejects.toMatchObject({ code: "forbidden" });
    const data = {
      gameId: game.gameId,
      userId: game.director.actor.userId,
      contestantId: game.line.ns,
    };
    await database.db.playingDirector.create({ data });
    expect(await found({})).toBe(0);
  });
});
