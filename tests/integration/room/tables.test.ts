import { beforeEach, expect, test } from "vitest";
import { confirmResult } from "@/lib/club/games/entries";
import { loadState } from "@/lib/club/games/state";
import { travelerSheets } from "@/lib/club/games/travelers";
import { publishGame } from "@/lib/club/results/publish";
import { gameResults } from "@/lib/club/results/results";
import { atTable } from "@/lib/club/room/at-table";
import { changeClock, loadClock } from "@/lib/club/room/clock";
import { revokeTableCode, tableCodes } from "@/lib/club/room/codes";
import { roomDisplay } from "@/lib/club/room/display";
import { roomOverview } from "@/lib/club/room/overview";
import { setPlayingAs } from "@/lib/club/room/playing-director";
import { tableView } from "@/lib/club/room/table-view";
import { enter, makeClub, NOW, startGame } from "../../support/club";
import { useDatabase } from "../../support/database";

const database = useDatabase();
let club, gameId, seatings;

beforeEach(async () => {
  club = await makeClub(database.db);
  gameId = await startGame(club.director);
  seatings = (await loadState(database.db, gameId)).plan.seatings;
});

const later = (ctx, seconds) => ({ ...ctx, now: new Date(NOW.getTime() + seconds * 1000) });

/** Every table plays a round. Returns table 1's entries. */
async function playRound(number, typed = "1NN=") {
  const own = [];
  for (const { id, table } of seatings.filter(({ round }) => round === number)) {
    const receipt = await enter(club.table(gameId, table), gameId, id, typed);
    if (table === 1) own.push(receipt.id);
  }
  return own;
}

/** The boards whose result or traveler table 1's phone is sent. */
async function shownBoards(entryIds) {
  const { sittings } = await tableView(club.table(gameId, 1), entryIds);
  const lines = sittings.flatMap(({ lines }) => lines);
  return lines
    .filter((line) => line.result || line.entryId || line.traveler.length)
    .map(({ board }) => board);
}

test("a code opens its own table however it is typed, until it is replaced", async () => {
  const [, { code }] = await tableCodes(club.director, gameId);
  const typed = ` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase();
  expect((await atTable(club.visitor, typed)).actor).toEqual({
    kind: "table",
    gameId,
    section: "A",
    table: 2,
  });

  await revokeTableCode(club.director, gameId, { section: "A", table: 2 });
  await expect(atTable(club.visitor, code)).rejects.toThrow(/No table has that code/);
  const [, renewed] = await tableCodes(club.director, gameId);
  expect((await atTable(club.visitor, renewed.code)).actor.table).toBe(2);
});

test("a code stops working a week after its published game", async () => {
  const [{ code }] = await tableCodes(club.director, gameId);
  await publishGame(club.director, gameId, { despiteWarnings: true });
  expect((await atTable(later(club.visitor, 86_400), code)).actor.table).toBe(1);
  await expect(atTable(later(club.visitor, 9 * 86_400), code)).rejects.toThrow(/No table/);
});

test("guessing codes is cut off, and phones already at work on the same wifi carry on", async () => {
  const room = { ...club.visitor, address: "192.0.2.7" };
  const [working, unused] = await tableCodes(club.director, gameId);
  await atTable(room, working.code);
  for (let guess = 0; guess < 30; guess++)
    await expect(atTable(room, `A${guess}`)).rejects.toThrow(/No table/);

  await expect(atTable(room, unused.code)).rejects.toThrow(/Too many tries/);
  expect((await atTable(room, working.code)).actor.table).toBe(1);
  expect((await atTable(later(room, 301), unused.code)).actor.table).toBe(2);
});

test("a phone sees results only for the round it scored, and not once the next pair has scored", async () => {
  const first = await playRound(1);
  expect(await shownBoards(first)).toEqual([1, 2]);
  expect(await shownBoards([])).toEqual([]);

  const second = await playRound(2);
  expect(await shownBoards(first)).toEqual([]);
  expect(await shownBoards(second)).toEqual([3, 4]);
});

test("a made-up entry on a scored board does not buy its traveler", async () => {
  await playRound(1);
  const { id } = seatings.find(({ table, board }) => table === 1 && board === 1);
  const guess = await enter(club.table(gameId, 1), gameId, id, "7NN=", { baseId: null });
  expect(await shownBoards([guess.id])).toEqual([]);
});

test("the traveler of a board comes only after the table has played it", async () => {
  await playRound(1);
  const { id } = seatings.find(({ table, board }) => table === 1 && board === 3);
  const entry = await enter(club.table(gameId, 1), gameId, id, "1NN+1");
  const [played, toPlay] = (await tableView(club.table(gameId, 1), [entry.id])).sittings[1].lines;
  expect(played.traveler.map(({ nsScore, own }) => [nsScore, own])).toEqual([
    [120, true],
    [90, false],
  ]);
  expect(toPlay.traveler).toEqual([]);
});

test("a club can keep travelers from the tables", async () => {
  await database.db.club.update({ where: { id: 1 }, data: { showTravelers: false } });
  const { sittings } = await tableView(club.table(gameId, 1), await playRound(1));
  expect(sittings[0].lines[0]).toMatchObject({ result: { tricks: 7 }, traveler: [] });
});

test("a playing director sees only the boards they have played, and no ranking", async () => {
  await playRound(1);
  await setPlayingAs(club.director, gameId, seatings.find(({ table }) => table === 1).ns);
  expect((await travelerSheets(club.director, gameId)).hiddenBoards.sort()).toEqual([3, 4, 5, 6]);
  const { record, scored } = await gameResults(club.director, gameId);
  expect([...new Set(record.lines.map(({ board }) => board))]).toEqual([1, 2]);
  expect(scored.standings).toEqual([]);
  expect((await travelerSheets(club.manager, gameId)).hiddenBoards).toEqual([]);
});

test("an odd result is pointed out until the director says it is right", async () => {
  const [a, b, c] = seatings.filter(({ board }) => board === 1);
  await enter(club.director, gameId, a.id, "4SN=");
  await enter(club.director, gameId, b.id, "4SS=");
  const odd = await enter(club.director, gameId, c.id, "4SE=");
  expect((await roomOverview(club.director, gameId)).odd.map(({ line }) => line.id)).toEqual([
    c.id,
  ]);
  await confirmResult(club.director, gameId, odd.id);
  expect((await roomOverview(club.director, gameId)).odd).toEqual([]);
});

test("a paused clock keeps its time, and resumes from it", async () => {
  await changeClock(club.director, gameId, { change: "start", round: 1, minutes: 14 });
  await changeClock(later(club.director, 240), gameId, { change: "pause" });
  await changeClock(later(club.director, 300), gameId, { change: "longer" });
  await changeClock(later(club.director, 600), gameId, { change: "resume" });
  expect((await loadClock(database.db, gameId)).endsAt).toBe(
    NOW.getTime() + (600 + 11 * 60) * 1000,
  );
});

test("the room display follows the tables, and has the ranking only at the end", async () => {
  await playRound(1);
  expect(await roomDisplay(club.visitor, gameId)).toMatchObject({
    round: 2,
    rounds: 3,
    ranking: [],
  });
  await playRound(2);
  await playRound(3);
  await publishGame(club.director, gameId);
  const { ranking } = await roomDisplay(club.visitor, gameId);
  expect(ranking.flatMap(({ rows }) => rows.map(({ total }) => total))).toEqual(
    Array(6).fill("50.00%"),
  );
});
