import { beforeEach, describe, expect, test } from "vitest";
import { cautions, knownFacts, wizardSetup } from "@/lib/calls/desk";
import { inForce } from "@/lib/calls/effects";
import { readCall } from "@/lib/club/calls/calls";
import { callDesk } from "@/lib/club/calls/desk";
import { publicRulings, rulingStory } from "@/lib/club/calls/public";
import { requestOptions } from "@/lib/club/calls/requests";
import { callsCsv, searchCalls } from "@/lib/club/rulings/book";
import { explainLine } from "@/lib/games/explain-line";
import { rule } from "@/lib/laws/catalog";
import { enter } from "@/tests/support/club";
import { useDatabase } from "@/tests/support/database";
import { AVERAGES, playedBoard, REVOKE } from "./game";

const database = useDatabase();
let game;
beforeEach(async () => {
  game = await playedBoard(database.db);
});

const correct = (typed, rulings = "keep") =>
  enter(game.director, game.gameId, game.line.id, typed, { rulings });
const line = async () => (await game.state()).record.lines.find(({ id }) => id === game.line.id);
const setup = async (callId) =>
  wizardSetup(await callDesk(game.director, game.gameId), callId, game.line.id);
const read = ({ callId }) => readCall(game.director, game.gameId, callId);

/** Sends an event on the call as it now stands, as a freshly loaded page does. */
async function send({ callId }, event, ctx = game.director) {
  const { call, entryId } = await setup(callId);
  return game.send(ctx, { callId, baseId: call.baseId, entryId, ...event });
}

/** As the wizard does: from the facts it is given, with some answers changed. */
async function amend(saved, changes = {}) {
  const { facts } = (await setup(saved.callId)).call;
  return send(saved, { action: "rule", facts: { ...facts, ...changes } });
}

/** The call page, the book, the API and "Why?". */
async function summaries({ callId }) {
  const { director, gameId } = game;
  const own = (list) => list.find(({ id }) => id === callId);
  const views = [
    await read({ callId }),
    own(await searchCalls(director, {})),
    own(await publicRulings(director, gameId)),
    await rulingStory(director, gameId, callId),
  ];
  return [...new Set(views.map(({ summary }) => summary))];
}

describe("a result corrected under a kept ruling", () => {
  test("is told the same way everywhere", async () => {
    const ruled = await game.rule(REVOKE);
    await correct("4SS-2");
    const now = "4♠ by South, 8 tricks + 2 transferred: +420";
    expect(await game.scored()).toMatchObject({ nsScore: 420 });
    expect(await summaries(ruled)).toEqual([now]);
    expect(await callsCsv(game.director, {})).toContain(now);
    const story = await rulingStory(game.director, game.gameId, ruled.callId);
    expect(story.outcome.trail).toContainEqual(
      expect.objectContaining({ fact: "tricks", answer: "8" }),
    );
    expect(JSON.stringify([story.outcome, story.explanation])).not.toMatch(/450|9 tricks/);
  });

  test("is where an amendment starts, and stays when that is saved", async () => {
    const ruled = await game.rule(REVOKE);
    await correct("4SS-2");
    await amend(ruled);
    expect((await line()).result.tricks).toBe(8);
    expect(await read(ruled)).toMatchObject({ overtaken: false });
  });

  test.each([
    ["4SS-2", {}],
    ["4HS-1", { tricks: 8 }],
  ])("%s is not undone by a device that still has the old answers", async (typed, changes) => {
    const ruled = await game.rule(REVOKE);
    await correct(typed);
    const before = await line();
    const facts = { ...REVOKE, ...changes };
    await expect(send(ruled, { action: "rule", facts })).rejects.toThrow(
      "has since been corrected",
    );
    expect(await line()).toEqual(before);
    const warned = cautions(await setup(ruled.callId), inForce(rule({ ...facts, board: 1 })));
    expect(warned).toEqual([expect.stringContaining("has since been corrected")]);
  });

  test.each([
    ["with its transfer in force", { ...REVOKE, tricksWithoutRevoke: undefined }],
    ["before it has ruled anything", { ...REVOKE, revokes: undefined }],
  ])("is where a call left %s continues", async (_, facts) => {
    const left = await game.rule(facts);
    await correct("4SS-2");
    await amend(left, { revokes: REVOKE.revokes, tricksWithoutRevoke: 10 });
    expect(await game.scored()).toMatchObject({ nsScore: 420 });
  });

  test("does not replace a count that the director gave in place of the table's", async () => {
    const left = await game.rule({ ...REVOKE, tricks: 7, revokes: undefined });
    expect((await setup(left.callId)).call.facts.tricks).toBe(7);
  });

  test("is flagged to the director when the answers would now call for redress", async () => {
    const ruled = await game.rule(REVOKE);
    await correct("4SS-3");
    const now = "4♠ by South, 7 tricks + 2 transferred (Law 64A1): −50";
    expect(await summaries(ruled)).toEqual([now]);
    const call = await read(ruled);
    expect(call.doubtful).toBe(true);
    expect(JSON.stringify(call.outcome)).not.toMatch(/450|9 tricks/);
  });

  test("also replaces a count that a ruling settled", async () => {
    const facts = { kind: "disputed-tricks", ending: "played", when: "in-round" };
    const counted = { cards: "in-order", tricksAwarded: 10, contract: "4S", declarer: "S" };
    const ruled = await game.rule({ ...facts, ...counted }, { entryId: await game.entryId() });
    await correct("4SS+1");
    expect(await summaries(ruled)).toEqual([expect.stringContaining("11 tricks: +450")]);
    await expect(amend(ruled)).rejects.toThrow("has since been corrected");
  });
});

describe("an adjusted score that a later call overrides", () => {
  const assigned = (nsScore) => ({
    kind: "adjusted-score",
    form: "assigned",
    reason: "",
    score: [{ nsScore }],
  });

  test("is shown as overridden until that call is withdrawn", async () => {
    const first = await game.rule(assigned(140));
    const later = await game.rule(AVERAGES);
    const [summary, other] = await summaries(first);
    expect([summary, other]).toEqual([expect.stringMatching(/^Overridden/), undefined]);
    expect(summary).not.toContain("140");
    expect(await read(first)).toMatchObject({ overridden: true, decidedBy: later.callId });
    expect(explainLine(await line())).toContain("is overridden");
    const { appealable } = await requestOptions(game.player, game.gameId);
    expect(appealable.map(({ id }) => id)).toEqual([later.callId]);

    await send(later, { action: "withdraw" });
    expect(await summaries(first)).toEqual([expect.stringContaining("+140")]);
  });

  test("does not announce the score it is changed to on appeal", async () => {
    const first = await game.rule(assigned(140));
    await send(first, { action: "appeal", note: "Too low." }, game.player);
    await game.rule(assigned(170));
    const warned = cautions(
      await setup(first.callId),
      inForce(rule({ ...assigned(420), board: 1 })),
    );
    expect(warned).toEqual([expect.stringContaining("will not count")]);
    await amend(first, assigned(420));
    expect(await game.scored()).toMatchObject({ nsScore: 170 });
    const { requests } = await requestOptions(game.player, game.gameId);
    const story = await rulingStory(game.director, game.gameId, first.callId);
    expect(requests[0].summary).toMatch(/^Overridden.*\+170/);
    expect(JSON.stringify([requests, story.summary, story.explanation])).not.toContain("420");
  });
});

describe("two revoke calls on one board", () => {
  const revoke = (facts, more = {}) => ({
    ...REVOKE,
    revokes: [{ unusual: [], ...facts }],
    ...more,
  });
  const BY_DECLARER = revoke({ offender: "S", trick: 4, wonBy: "N", laterTricks: 6 });
  const WEST_AGAIN = revoke({ offender: "W", trick: 11, wonBy: "W", laterTricks: 1 });

  test("move no trick when both sides revoked (Law 64B7), until one is withdrawn", async () => {
    const first = await game.rule(REVOKE);
    const second = await game.rule(BY_DECLARER);
    expect(second.status).toBe("waiting");
    expect(await game.scored()).toMatchObject({ nsScore: -50 });
    await amend(second, { tricksWithoutRevoke: 9 });
    expect(await read(second)).toMatchObject({ laws: expect.arrayContaining(["64B7"]) });
    expect(await summaries(first)).toEqual([expect.stringMatching(/^Joined.*9 tricks: −50/)]);

    await send(second, { action: "withdraw" });
    expect(await summaries(first)).toEqual(["4♠ by South, 9 tricks + 2 transferred: +450"]);
    expect(await game.scored()).toMatchObject({ nsScore: 450 });
  });

  test("leave the second to stand alone when the first is withdrawn", async () => {
    const first = await game.rule(REVOKE);
    await game.rule(BY_DECLARER);
    await send(first, { action: "withdraw" });
    // Declarer loses one of nine tricks under Law 64A2.
    expect(await game.scored()).toMatchObject({ nsScore: -100 });
  });

  test.each([
    ["the same suit moves nothing more (Law 64B2)", "H", 450],
    ["another suit moves a third trick, the last the defense won", "D", 480],
  ])("by one player: %s", async (_, suit, nsScore) => {
    await game.rule(REVOKE);
    const second = await game.rule(WEST_AGAIN);
    expect(await game.scored()).toMatchObject({ nsScore: 450 });
    const { revokes, joined } = (await setup(second.callId)).call.facts;
    const saved = await amend(second, {
      revokes: [{ ...revokes[0], suit }],
      joined: [{ ...joined[0], suit: "H" }],
      overlapTransfer: 3,
      tricksWithoutRevoke: 10,
      tricksWithFirstRevokeOnly: 9,
    });
    expect(saved.status).toBe("ruled");
    expect(await game.scored()).toMatchObject({ nsScore });
  });

  test("keep the first's transfer when only the second was noticed late (Law 64B5)", async () => {
    await game.rule(REVOKE);
    const late = revoke({ offender: "E", trick: 3, unusual: ["late"] }, { noticed: "after-round" });
    const known = knownFacts(await setup("new"));
    expect(await game.rule({ ...known, ...late })).toMatchObject({ status: "ruled" });
    expect(await game.scored()).toMatchObject({ nsScore: 450 });
  });

  test("that were stored apart keep their score, and are joined by amending one", async () => {
    const first = await game.rule(REVOKE);
    const second = await game.rule(
      { ...BY_DECLARER, tricksWithoutRevoke: 9 },
      { seatingId: game.unplayed.id },
    );
    const seatingId = game.line.id;
    const effects = [{ seatingId, adjustments: [{ kind: "transfer", tricks: -1 }] }];
    await database.db.call.update({ where: { id: second.callId }, data: { seatingId } });
    await database.db.ruling.update({ where: { id: second.id }, data: { effects } });
    expect(await summaries(first)).toEqual([expect.stringMatching(/9 tricks \+ 1 .*\+420/)]);
    await amend(first, { tricksWithoutRevoke: 9 });
    expect(await game.scored()).toMatchObject({ nsScore: -50 });
  });

  test("cannot record one revoke twice", async () => {
    await game.rule(REVOKE);
    await expect(game.rule(REVOKE)).rejects.toThrow("already has a call");
  });

  test("are withdrawn together with the result that they rest on", async () => {
    const first = await game.rule(REVOKE);
    await game.rule(revoke({ offender: "E", trick: 12 }, { handsReturned: true }));
    await correct("3NN=", "withdraw");
    expect(await read(first)).toMatchObject({ status: "withdrawn" });
    expect(await game.scored()).toMatchObject({ nsScore: 400 });
  });
});

test("a waiting call says who must pass, even one that was stored without saying so", async () => {
  const facts = { kind: "exposed-card", offender: "W", visible: true, exposed: "honor" };
  const saved = await game.rule(facts, { seatingId: game.unplayed.id });
  const summary = "East must pass once. Go back when the auction has ended.";
  expect(await read(saved)).toMatchObject({ summary });
  await database.db.$executeRaw`UPDATE "Ruling" SET outcome = outcome - 'inEffect'`;
  await database.db.call.updateMany({ data: { summary: "Go back when the auction has ended." } });
  expect(await read(saved)).toMatchObject({ summary });
  expect(await searchCalls(game.director, {})).toMatchObject([{ summary }]);
});
