import { randomBytes } from "node:crypto";
import { beforeEach, describe, expect, test } from "vitest";
import { dealBoards } from "@/lib/bridge/dealer";
import {
  dealNewSet,
  loadDeals,
  previewDeals,
  removeDeals,
  shareDeals,
} from "@/lib/club/deals/choose-deals";
import { handRecords, handRecordsFile } from "@/lib/club/deals/hand-records";
import { holdDeals } from "@/lib/club/deals/hold-deals";
import { dealsOverview } from "@/lib/club/deals/overview";
import { exportGame } from "@/lib/club/export/export-game";
import { loadState } from "@/lib/club/games/state";
import { setPlayFinished } from "@/lib/club/results/publish";
import { setPlayingAs } from "@/lib/club/room/playing-director";
import { readMigrations } from "@/lib/db/migrate";
import { writeDeal } from "@/lib/formats/pbn/deal-notation";
import { readPbnDeals } from "@/lib/formats/pbn/read-deals";
import { writePbnDeals } from "@/lib/formats/pbn/write-deals";
import { enter, makeClub, makeGame, startGame } from "@/tests/support/club";
import { useDatabase } from "@/tests/support/database";

const database = useDatabase();
const deals = dealBoards([1, 2, 3, 4, 5, 6], randomBytes);
const fileOf = (text, encoding = "utf8") => ({
  fileName: "night.pbn",
  bytes: Buffer.from(text, encoding),
});
const file = fileOf(writePbnDeals(deals));

let club, director, gameId;
beforeEach(async () => {
  club = await makeClub(database.db);
  director = club.director;
  gameId = await startGame(director);
  await loadDeals(director, gameId, file);
});

const seen = async (ctx, id = gameId) =>
  (await handRecords(ctx, id)).deals.map(({ board }) => board);
const firstLine = async (id) =>
  (await loadState(database.db, id)).record.lines.find(({ board }) => board === 1);

describe("choosing deals", () => {
  test("the same cards are one set, however the file was saved", async () => {
    const other = await makeGame(database.db);
    await loadDeals(
      director,
      other,
      fileOf(`\ufeff${writePbnDeals(deals.toReversed())}`, "utf16le"),
    );
    expect((await dealsOverview(director, other)).sharedWith).toMatchObject([{ id: gameId }]);
  });

  test("a file of two sets is previewed, and the chosen one is loaded", async () => {
    const second = dealBoards([1, 2], randomBytes);
    const both = fileOf(writePbnDeals([...deals, ...second]));
    expect((await previewDeals(director, both)).sets.map(({ boards }) => boards.length)).toEqual([
      6, 2,
    ]);
    await loadDeals(director, gameId, both, 1);
    expect((await handRecords(director, gameId)).deals).toEqual(second);
    expect((await dealsOverview(director, gameId)).missing.sort()).toEqual([3, 4, 5, 6]);
  });

  test("a long file is read on another thread, to the same deals", async () => {
    const many = dealBoards(
      Array.from({ length: 200 }, (_, at) => at + 1),
      randomBytes,
    );
    const long = fileOf(`${"% A comment.\n".repeat(3000)}${writePbnDeals(many)}`);
    await loadDeals(director, gameId, long);
    expect((await handRecords(director, gameId)).deals).toEqual(many);
    const letter = fileOf("Dear Pat, ".repeat(4000));
    await expect(previewDeals(director, letter)).rejects.toThrow("night.pbn");
  });

  test("a file that is not PBN is refused by name, and the deals stay", async () => {
    await expect(loadDeals(director, gameId, fileOf("Dear Pat,"))).rejects.toThrow("night.pbn");
    expect((await handRecords(director, gameId)).deals).toEqual(deals);
  });

  test("a dealt set reads back from its file, and cannot replace boards already played", async () => {
    await dealNewSet(director, gameId, { boards: "36" });
    const { boards } = readPbnDeals(Buffer.from((await handRecordsFile(director, gameId)).text));
    expect(new Set(boards.map(({ deal }) => writeDeal(deal))).size).toBe(36);
    expect(boards).toEqual((await handRecords(director, gameId)).deals);
    await enter(director, gameId, (await firstLine(gameId)).id, "4SN=");
    await expect(dealNewSet(director, gameId, { boards: 36 })).rejects.toThrow("has results");
  });

  test("only a director chooses them", async () => {
    const { player } = club;
    for (const attempt of [
      () => previewDeals(player, file),
      () => loadDeals(player, gameId, file),
      () => dealNewSet(player, gameId, { boards: 6 }),
      () => shareDeals(player, gameId, { from: gameId }),
      () => removeDeals(player, gameId),
      () => dealsOverview(player, gameId),
    ]) {
      await expect(attempt()).rejects.toThrow("Only a director");
    }
  });
});

describe("a deal is hidden", () => {
  test("from the public until every game that uses it is over", async () => {
    const later = await startGame(director, { date: "2026-11-04" });
    await shareDeals(director, later, { from: gameId });
    expect(await seen(club.visitor)).toEqual([]);
    await setPlayFinished(director, gameId, true);
    expect(await seen(club.player)).toEqual([]);
    await expect(handRecordsFile(club.visitor, gameId)).rejects.toThrow("hidden");

    await enter(director, later, (await firstLine(later)).id, "late");
    await setPlayFinished(director, later, true);
    expect(await seen(club.visitor), "the other game has a late play on board 1").toEqual([
      2, 3, 4, 5, 6,
    ]);
    await enter(director, later, (await firstLine(later)).id, "4SN=");
    expect((await handRecordsFile(club.visitor, gameId)).text).toContain(writeDeal(deals[0].deal));
  });

  test("from a playing director until they have played it", async () => {
    const line = await firstLine(gameId);
    await setPlayingAs(director, gameId, line.ns);
    expect(await seen(director)).toEqual([]);
    expect((await previewDeals(director, file)).sets[0].first).toBeUndefined();
    await enter(club.manager, gameId, line.id, "4SN=");
    expect(await seen(director)).toEqual([1]);
    await expect(handRecordsFile(director, gameId)).rejects.toThrow("hidden");
    expect(await seen(club.manager)).toHaveLength(6);
  });

  test("from a playing director in every other game that uses it, exports included", async () => {
    const other = await startGame(director, { date: "2026-11-01" });
    await shareDeals(director, other, { from: gameId });
    await enter(director, other, (await firstLine(other)).id, "4SN=");
    await setPlayFinished(director, other, true);
    expect(await seen(director, other)).toHaveLength(6);

    await setPlayingAs(director, gameId, (await firstLine(gameId)).ns);
    expect(await seen(director, other)).toEqual([]);
    await expect(handRecordsFile(director, other)).rejects.toThrow("hidden");
    await expect(exportGame(director, other, "pbn")).rejects.toThrow("until play on these boards");
  });
});

describe("deals that others have yet to play", () => {
  test("stay hidden one by one, whatever set and board the other game has them on", async () => {
    const evening = await makeGame(database.db, { time: "21:00" });
    const some = deals.slice(0, 4).map((hands) => ({ ...hands, board: hands.board + 16 }));
    await loadDeals(director, evening, fileOf(writePbnDeals(some)));
    await setPlayFinished(director, gameId, true);
    expect(await seen(club.visitor)).toEqual([5, 6]);
    expect((await dealsOverview(director, evening)).sharedWith).toMatchObject([{ id: gameId }]);
  });

  test("can be held until a set time", async () => {
    await setPlayFinished(director, gameId, true);
    const until = (time) => holdDeals(director, gameId, { date: "2026-11-02", time });
    await expect(until("18:59")).rejects.toThrow("has passed");
    await until("23:00");
    const at = (instant) => seen({ ...club.visitor, now: new Date(instant) });
    expect(await at("2026-11-03T04:59:00Z")).toEqual([]);
    expect(await at("2026-11-03T05:00:00Z")).toHaveLength(6);
  });

  test("are marked by the migration as they are on loading", async () => {
    const { db } = database;
    const loaded = await db.dealSet.findFirst({ select: { marks: true, boards: true } });
    const sql = readMigrations()
      .map(({ sql }) => sql)
      .join("\n");
    await db.dealSet.updateMany({ data: { marks: [], boards: [] } });
    await db.$executeRawUnsafe(/UPDATE "DealSet" SET \("marks"[^;]+/.exec(sql)[0]);
    expect(await db.dealSet.findFirst()).toMatchObject(loaded);
  });
});
