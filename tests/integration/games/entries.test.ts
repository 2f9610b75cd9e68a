import { beforeEach, expect, test } from "vitest";
import { showResult } from "@/lib/bridge/result";
import { recordEntry, settleHeldEntry } from "@/lib/club/games/entries";
import { changePlan } from "@/lib/club/games/plans";
import { roomOverview } from "@/lib/club/room/overview";
import { loadState } from "@/lib/club/games/state";
import { travelerSheets } from "@/lib/club/games/travelers";
import { publishGame, publishWarnings } from "@/lib/club/results/publish";
import { gameResults } from "@/lib/club/results/results";
import { saveCallEvent } from "@/lib/club/calls/save-event";
import { enter, makeClub, startGame } from "../../support/club";
import { useDatabase } from "../../support/database";

const database = useDatabase();
let club, gameId, seating, table;

beforeEach(async () => {
  club = await makeClub(database.db);
  gameId = await startGame(club.director);
  const { seatings } = (await loadState(database.db, gameId)).plan;
  seating = seatings.find(({ board, table }) => board === 1 && table === 1);
  table = club.table(gameId, 1);
});

const lineNow = async () =>
  (await travelerSheets(club.director, gameId)).lines.find(({ id }) => id === seating.id);
const scored = async () => showResult((await lineNow()).result);

async function enterAll() {
  for (const { id } of (await loadState(database.db, gameId)).plan.seatings)
    await enter(club.director, gameId, id, "1NN=");
}

test("the same entry sent many times at once is stored once", async () => {
  const entry = { id: "e1", seatingId: seating.id, result: { kind: "score", nsScore: 420 } };
  const receipts = await Promise.all(
    Array.from({ length: 10 }, () => recordEntry(table, gameId, entry)),
  );
  expect(new Set(receipts.map(({ status }) => status))).toEqual(new Set(["accepted"]));
  expect(await database.db.entry.count()).toBe(1);
});

test("of different results sent at once, one counts and the others are held", async () => {
  const send = (nsScore) =>
    recordEntry(table, gameId, {
      id: `e${nsScore}`,
      seatingId: seating.id,
      result: { kind: "score", nsScore },
    });
  const receipts = await Promise.all([420, 450, 480].map(send));
  expect(receipts.map(({ status }) => status).sort()).toEqual(["accepted", "held", "held"]);
});

test("a late entry never undoes a correction, until the director accepts it", async () => {
  await enter(club.director, gameId, seating.id, "4SN=");
  const late = await enter(table, gameId, seating.id, "4SN+1", { baseId: null });
  expect(late).toMatchObject({ status: "held", heldReason: "stale" });
  expect(await scored()).toBe("4♠ N =");

  await settleHeldEntry(club.director, gameId, { entryId: late.id, decision: "accept" });
  expect(await scored()).toBe("4♠ N +1");
  expect((await lineNow()).history).toHaveLength(3);
});

test("a late entry that says the same is not held", async () => {
  await enter(club.director, gameId, seating.id, "4SN=");
  expect((await enter(table, gameId, seating.id, "4SN=", { baseId: null })).status).toBe("agreed");
});

test("an entry made before a repair moved its board is held", async () => {
  const seen = { board: 2, ns: seating.ns, ew: seating.ew };
  expect((await enter(table, gameId, seating.id, "4SN=", { seen })).heldReason).toBe("moved");
});

test("an entry for a seating that a repair has removed is held, not lost", async () => {
  await changePlan(club.director, gameId, "Cut a board", ({ plan }) => ({
    ...plan,
    seatings: plan.seatings.filter(({ id }) => id !== seating.id),
  }));
  const entry = { id: "e1", seatingId: seating.id, result: { kind: "score", nsScore: 420 } };
  expect((await recordEntry(table, gameId, entry)).heldReason).toBe("moved");
  expect((await roomOverview(club.director, gameId)).held).toMatchObject([
    { seating: { board: 1 } },
  ]);
  await expect(
    recordEntry(table, gameId, { ...entry, id: "e2", seatingId: "never" }),
  ).rejects.toThrow(/not in this game/);
});

test("only the director and the board's own table may enter it", async () => {
  for (const ctx of [club.visitor, club.player, club.table(gameId, 2), club.table("another", 1)]) {
    await expect(enter(ctx, gameId, seating.id, "4SN=")).rejects.toThrow(
      /Sign in|Only a director|another table/,
    );
  }
  expect(await database.db.entry.count()).toBe(0);
});

test("the server refuses a score that no contract gives", async () => {
  const entry = { id: "e1", seatingId: seating.id, result: { kind: "score", nsScore: 620 } };
  await expect(recordEntry(club.director, gameId, entry)).rejects.toThrow(/no contract gives/);
});

test("a correction to a ruled board must keep or withdraw the ruling", async () => {
  const { id: entryId } = await enter(club.director, gameId, seating.id, "4SN=");
  const facts = {
    kind: "adjusted-score",
    form: "artificial",
    nsAverage: "A+",
    ewAverage: "A-",
    reason: "Slow play",
  };
  await saveCallEvent(club.director, gameId, {
    id: "s1",
    callId: "c1",
    action: "rule",
    seatingId: seating.id,
    entryId,
    facts,
  });
  expect((await enter(table, gameId, seating.id, "4SN+1")).heldReason).toBe("ruled");

  await enter(club.director, gameId, seating.id, "4SN+1", { rulings: "keep" });
  expect((await lineNow()).ruling).toMatch(/average-plus/);
  await enter(club.director, gameId, seating.id, "4SN+2", { rulings: "withdraw" });
  expect(await lineNow()).toMatchObject({ ruling: null, result: { tricks: 12 } });
});

test("publishing warns of missing results and open calls, and can be forced", async () => {
  await saveCallEvent(table, gameId, { id: "s1", callId: "c1", action: "call" });
  const kinds = (await publishWarnings(club.director, gameId)).map(({ kind }) => kind);
  expect(kinds).toEqual(["calls", ...Array(18).fill("results")]);
  await expect(publishGame(club.director, gameId)).rejects.toThrow(/1 director call is still open/);
  await publishGame(club.director, gameId, { despiteWarnings: true });
  expect((await gameResults(club.visitor, gameId)).game.status).toBe("published");
});

test("a correction after publishing makes the next publication, which says what moved", async () => {
  await enterAll();
  await publishGame(club.director, gameId);
  expect((await enter(table, gameId, seating.id, "1NN+1")).heldReason).toBe("published");
  expect((await gameResults(club.visitor, gameId)).publications).toHaveLength(1);

  await enter(club.director, gameId, seating.id, "1NN+1");
  const { publications, scored } = await gameResults(club.visitor, gameId);
  expect(publications[0]).toMatchObject({ number: 2, reason: "Corrected a result on board 1" });
  // One top of 2 and five averages of 1, out of 12.
  expect(scored.standings[0].percent).toBeCloseTo(700 / 12, 2);
  expect(publications[0].changes).toContain("Pair 1NS: was tied 1st (50.00%); now 1st (58.33%).");
});

test("a visitor gets no result or ranking while the game is in play", async () => {
  await enterAll();
  const { record, scored } = await gameResults(club.visitor, gameId);
  expect([record.lines, scored.boards, scored.standings]).toEqual([[], [], []]);
});
