import { beforeEach, describe, expect, test } from "vitest";
import { wizardSetup } from "@/lib/calls/desk";
import { listCalls, readCall } from "@/lib/club/calls/calls";
import { publicRulings, rulingStory } from "@/lib/club/calls/public";
import { callDesk } from "@/lib/club/calls/desk";
import { enter } from "@/tests/support/club";
import { useDatabase } from "@/tests/support/database";
import { AVERAGES, CONDUCT, playedBoard, REVOKE } from "./game";

const database = useDatabase();
let game;
beforeEach(async () => {
  game = await playedBoard(database.db);
});

describe("saving a ruling", () => {
  test("a revoke moves the score and the matchpoints, and the tricks stay as played", async () => {
    expect(await game.scored()).toMatchObject({ nsScore: -50, nsPoints: 0 });
    expect(await game.rule(REVOKE)).toMatchObject({ status: "ruled" });
    expect(await game.scored()).toMatchObject({ nsScore: 450, nsPoints: 2, ewPoints: 0 });
    const { record, entries } = await game.state();
    expect(record.lines.find(({ id }) => id === game.line.id).result.tricks).toBe(9);
    expect(entries).toHaveLength(3);
  });

  test("the same step sent many times at once is saved once", async () => {
    const ids = { id: "step-1", callId: "call-1" };
    const receipts = await Promise.all([1, 2, 3].map(() => game.rule(REVOKE, ids)));
    expect(receipts).toEqual(Array(3).fill({ ...ids, status: "ruled" }));
    expect(await database.db.ruling.count()).toBe(1);
    await expect(game.rule(AVERAGES, { id: "step-1" })).rejects.toThrow("belongs to another call");
  });

  test("the server takes the board from the game, not from the device", async () => {
    await game.rule({ ...REVOKE, board: 4, vulnerable: "All" });
    const [call] = await listCalls(game.director, game.gameId);
    expect(call.summary).toBe("4♠ by South, 9 tricks + 2 transferred: +450");
  });

  test.each([
    [{ ...REVOKE, contract: "3NT" }, "a discard never wins in notrump"],
    [{ kind: "no-such-thing" }, "The fact kind must be one of"],
    [{ ...AVERAGES, reason: "a\0b" }, "cannot be stored"],
    [{ ...AVERAGES, extra: "x".repeat(60_000) }, "too long"],
  ])("facts that cannot be used are refused, and nothing is saved (%#)", async (facts, cause) => {
    await expect(game.rule(facts)).rejects.toThrow(cause);
    expect(await database.db.call.count()).toBe(0);
  });

  test("only a director rules", async () => {
    const step = { action: "rule", seatingId: game.line.id, facts: REVOKE };
    for (const ctx of [game.player, game.table(game.gameId, game.line.table)]) {
      await expect(game.send(ctx, step)).rejects.toMatchObject({ code: "forbidden" });
    }
    await expect(game.send(game.visitor, step)).rejects.toMatchObject({ code: "unauthenticated" });
  });

  test("a ruling enters the result of a board that has none", async () => {
    await game.rule(REVOKE, { seatingId: game.unplayed.id });
    expect(await game.scored(game.unplayed.id)).toMatchObject({ nsScore: 650 });
  });

  test("a ruling corrects a result the director has seen, and never one that came later", async () => {
    const seen = await game.entryId();
    await enter(game.director, game.gameId, game.line.id, "4SS+1");
    await expect(game.rule(REVOKE, { entryId: seen })).rejects.toMatchObject({ code: "conflict" });
    await game.rule(REVOKE, { entryId: await game.entryId() });
    expect(await game.scored()).toMatchObject({ nsScore: 450 });
  });

  test("transfers from several calls cannot take declarer past thirteen tricks", async () => {
    const own = { ...REVOKE, kind: "manual", reason: "Agreed.", laws: "", effect: "tricks" };
    await game.rule({ ...own, tricksAfterRuling: 13 });
    await expect(game.rule(REVOKE)).rejects.toThrow("would leave declarer with 15");
  });

  test("one call marks every table that played the changed version of a fouled board", async () => {
    const fouled = { kind: "fouled-board", fault: "cards", group: "2" };
    await expect(game.rule(fouled, { alsoAt: [game.unplayed.id] })).rejects.toThrow("board 1");
    await game.rule(fouled, { alsoAt: [game.others[0].id] });
    // In a group of two the better score gets 65% and the worse 55%; alone, 60%.
    const lines = await Promise.all([game.line, ...game.others].map(({ id }) => game.scored(id)));
    expect(lines.map(({ nsPercent }) => nsPercent)).toEqual([55, 65, 60]);
  });

  test("a call about no board can be a note, but cannot move a score", async () => {
    expect(await game.rule(CONDUCT, { seatingId: null })).toMatchObject({ status: "ruled" });
    await expect(game.rule(AVERAGES, { seatingId: null })).rejects.toThrow("needs a board");
  });
});

describe("a call's life", () => {
  test("a call waits for the play to end without touching the board", async () => {
    const revokes = [{ offender: "W", since: "played", unusual: [], trick: 9 }];
    const facts = { kind: "revoke", contract: "4S", declarer: "S", revokes };
    const { callId, status } = await game.rule(facts, { seatingId: game.unplayed.id });
    expect(status).toBe("waiting");
    const setup = wizardSetup(await callDesk(game.director, game.gameId), callId, game.unplayed.id);
    expect(setup).toMatchObject({ call: { facts }, line: { id: game.unplayed.id, rulings: [] } });
  });

  test("the transfer counts while the question of redress is left until later", async () => {
    const left = await game.rule({ ...REVOKE, tricksWithoutRevoke: undefined });
    expect(left.status).toBe("waiting");
    expect(await game.scored()).toMatchObject({ nsScore: 450 });
  });

  test("a ruling is amended, then withdrawn, and its history stays", async () => {
    const first = await game.rule(REVOKE);
    const facts = { ...REVOKE, tricksWithoutRevoke: 12, weighted: false };
    const revokes = [{ ...REVOKE.revokes[0], laterTricks: 3 }];
    const second = await game.next(game.director, first, {
      action: "rule",
      facts: { ...facts, revokes },
    });
    expect(await game.scored()).toMatchObject({ nsScore: 480 });
    await game.next(game.director, second, { action: "withdraw", note: "Wrong table." });
    expect(await game.scored()).toMatchObject({ nsScore: -50 });
    const { history } = await readCall(game.director, game.gameId, first.callId);
    expect(history).toMatchObject([
      { status: "ruled", summary: expect.stringContaining("+450") },
      { status: "ruled", summary: expect.stringContaining("+480") },
      { status: "withdrawn", note: "Wrong table.", who: "Test director" },
    ]);
  });

  test("a step on a stale base never undoes a later one", async () => {
    const first = await game.rule(REVOKE);
    await game.next(game.manager, first, { action: "withdraw" });
    const late = game.next(game.director, first, { action: "rule", facts: REVOKE });
    await expect(late).rejects.toMatchObject({ code: "conflict" });
    expect(await game.scored()).toMatchObject({ nsScore: -50 });
  });

  test("a half-finished amendment does not replace a ruling", async () => {
    const step = { action: "rule", facts: { kind: "revoke" } };
    await expect(game.next(game.director, await game.rule(REVOKE), step)).rejects.toThrow("Finish");
  });

  test("a table calls once however often it presses, and the director takes the call up", async () => {
    const phone = game.table(game.gameId, game.line.table);
    const called = await game.send(phone, { action: "call" });
    expect(await game.send(phone, { action: "call" })).toEqual(called);
    expect(await listCalls(game.director, game.gameId)).toMatchObject([
      { title: "Director, please", status: "open", place: `Table ${game.line.table}` },
    ]);
    await game.next(game.director, called, {
      action: "rule",
      seatingId: game.line.id,
      facts: REVOKE,
    });
    expect(await listCalls(game.director, game.gameId)).toMatchObject([
      { title: "Revoke", board: 1 },
    ]);
    expect((await game.send(phone, { action: "call" })).callId).not.toBe(called.callId);
  });

  test("a table calls only for itself", async () => {
    const step = { action: "call", seatingId: game.others[0].id };
    for (const gameId of [game.gameId, "another-game"]) {
      const phone = game.table(gameId, game.line.table);
      await expect(game.send(phone, step)).rejects.toMatchObject({ code: "forbidden" });
    }
  });
});

describe("who may read a ruling", () => {
  test("the public reads a ruling once the game is over, and a conduct note never", async () => {
    const { callId } = await game.rule(REVOKE);
    const note = await game.rule(CONDUCT);
    const story = (id) => rulingStory(game.visitor, game.gameId, id);
    expect(await publicRulings(game.visitor, game.gameId)).toEqual([]);
    await expect(story(callId)).rejects.toMatchObject({ code: "not-found" });

    await game.publish();
    expect(await publicRulings(game.visitor, game.gameId)).toMatchObject([
      {
        id: callId,
        board: 1,
        laws: ["63A1", "64A1"],
        url: `/games/${game.gameId}/rulings/${callId}`,
      },
    ]);
    expect((await story(callId)).outcome.figures).toMatchObject([{ trick: 9, transferred: 2 }]);
    await expect(story(note.callId)).rejects.toMatchObject({ code: "not-found" });
  });

  test("a conduct note stays private when its call is amended into a public ruling", async () => {
    const first = await game.rule(CONDUCT, { note: "Second warning this month." });
    await game.next(game.director, first, { action: "rule", facts: AVERAGES });
    await game.publish();
    const story = await rulingStory(game.visitor, game.gameId, first.callId);
    expect(story.history).toMatchObject([{ status: "ruled", note: null }]);
  });

  test("a playing director is shown nothing of a board they have yet to play", async () => {
    const { gameId, director, manager, unplayed } = game;
    const { record } = await game.state();
    const later = record.lines.find(({ board, id }) => board === 2 && id !== unplayed.id);
    const playing = { gameId, userId: manager.actor.userId, contestantId: later.ns };
    await database.db.playingDirector.create({ data: playing });
    const { callId } = await game.rule({ ...REVOKE, contract: "4H" }, { seatingId: unplayed.id });

    const seen = [
      await listCalls(manager, gameId),
      await readCall(manager, gameId, callId),
      await callDesk(manager, gameId),
    ];
    expect(JSON.stringify(seen)).not.toMatch(/♥|"H"|4H|64A|transfer/);
    await expect(callDesk(manager, gameId, callId)).rejects.toMatchObject({
      code: "forbidden",
    });
    expect(JSON.stringify(await listCalls(director, gameId))).toContain("4♥");
  });
});
