import { beforeEach, describe, expect, test } from "vitest";
import { changePlan } from "@/lib/club/games/plans";
import { loadState } from "@/lib/club/games/state";
import { publishGame } from "@/lib/club/results/publish";
import { gameResults } from "@/lib/club/results/results";
import { addGameAlongside } from "@/lib/club/scoring/alongside";
import { addFieldFiles, listFieldFiles, removeFieldFile } from "@/lib/club/scoring/field-files";
import { editHandicaps, handicapFromResults, removeHandicaps } from "@/lib/club/scoring/handicaps";
import { awardSheet, setOfficialAwards } from "@/lib/club/scoring/official-awards";
import { overallResult } from "@/lib/club/scoring/overall";
import { scoringOverview } from "@/lib/club/scoring/overview";
import {
  removeMasterpointRevision,
  reviseMasterpoints,
} from "@/lib/club/scoring/revise-masterpoints";
import { setMethod, setRating } from "@/lib/club/scoring/settings";
import { assignStrats, setStrats } from "@/lib/club/scoring/strats";
import { DEFAULT_MASTERPOINT_TABLE } from "@/lib/scoring/masterpoints/table";
import { enter, makeClub, makeGame } from "../../support/club";
import { useDatabase } from "../../support/database";
import { procession } from "../../unit/scoring/pairs-game";

const database = useDatabase();
let club;
beforeEach(async () => {
  club = await makeClub(database.db);
});

/** Four tables and 18 boards, on which 1NS beats 2NS, which beats 3NS, which beats 4NS. */
async function playedGame(fields = {}, pairs = {}) {
  const gameId = await makeGame(database.db, fields);
  const { contestants, lines } = procession(4, 18, {}, pairs);
  const seatings = lines.map(({ result, rulings, ...seating }) => seating);
  await changePlan(club.director, gameId, "Seated", ({ plan }) => ({
    ...plan,
    contestants,
    seatings,
    settings: { ...plan.settings, winners: 2 },
  }));
  await database.db.entry.createMany({
    data: lines.map(({ id, table }) => ({
      id: gameId + id,
      gameId,
      seatingId: id,
      status: "accepted",
      source: "Director",
      result: { kind: "score", nsScore: 140 - 10 * table },
      createdAt: club.director.now,
    })),
  });
  return gameId;
}

async function publishedGame(...args) {
  const gameId = await playedGame(...args);
  await publishGame(club.director, gameId);
  return gameId;
}

async function standing(gameId, id) {
  const { scored } = await gameResults(club.visitor, gameId);
  return scored.standings.find(({ contestant }) => contestant === id);
}

const award = async (gameId, id = "1NS") => (await standing(gameId, id)).masterpoints?.amount;

describe("how a game is scored", () => {
  test("a new method or rule set rescores a published game", async () => {
    const gameId = await publishedGame();
    expect((await standing(gameId, "1NS")).points).toBe(54);
    await setMethod(club.director, gameId, { rules: "ebu" });
    expect((await standing(gameId, "1NS")).points).toBe(108);
    await setMethod(club.director, gameId, { rules: "ebu", method: "butler" });
    expect(await standing(gameId, "4NS")).toMatchObject({ points: -18, percent: null });
    await expect(
      setMethod(club.director, gameId, { rules: "ebu", method: "teams" }),
    ).rejects.toThrow("as teams");
  });

  test("sections can be scored apart, and together again", async () => {
    const gameId = await publishedGame({}, { "3NS": { section: "B" }, "4NS": { section: "B" } });
    await setMethod(club.director, gameId, { rules: "acbl", sections: "apart" });
    expect((await standing(gameId, "3NS")).percent).toBe(100);
    await setMethod(club.director, gameId, { rules: "acbl", sections: "ranked-together" });
    const { percent, ranks } = await standing(gameId, "3NS");
    expect([percent, ranks[0].scope, ranks[0].place]).toEqual([33.33, "section", 3]);
  });

  test("an I/N game pays at its limit's rate, and its tables can count toward the Open", async () => {
    const open = await playedGame();
    const added = await addGameAlongside(club.director, open, { formatId: "in-pairs" });
    expect(await addGameAlongside(club.director, open, { formatId: "in-pairs" })).toBe(added);
    expect((await scoringOverview(club.director, open)).alongside).toMatchObject([
      { id: added, limit: 300 },
    ]);

    await publishGame(club.director, open);
    await setRating(club.director, open, { rating: "regular", concurrentTables: "3" });
    expect(await award(open)).toBe(0.7);
    expect(await award(await publishedGame({ formatId: "in-pairs", date: "2026-11-01" }))).toBe(
      0.32,
    );
  });

  test("strats follow holdings, unless the director chooses", async () => {
    const gameId = await publishedGame(
      {},
      { "2NS": { players: [{ name: "Bo", masterpoints: 400 }] } },
    );
    await setStrats(club.director, gameId, { stratBy: "average", middle: "1,000", lowest: "300" });
    expect((await standing(gameId, "2NS")).strat).toBe("B");
    await assignStrats(club.director, gameId, { "2NS": "C", "1NS": "ineligible" });
    expect(await standing(gameId, "2NS")).toMatchObject({
      strat: "C",
      masterpoints: { amount: 0.4 },
    });
    await setStrats(club.director, gameId, { stratBy: "average", middle: "500" });
    expect((await standing(gameId, "2NS")).strat).toBe("B");
  });

  test.each([
    [{ middle: "300", lowest: "500" }, "Strat C's limit must be lower than strat B's."],
    [{ middle: "lots" }, "must be a whole number"],
  ])("limits %j are refused", async (limits, message) => {
    const gameId = await makeGame(database.db);
    await expect(
      setStrats(club.director, gameId, { stratBy: "higher", ...limits }),
    ).rejects.toThrow(message);
  });

  test("a handicap comes from earlier games only, and can be changed or removed", async () => {
    await database.db.member.create({ data: { id: "ann", name: "Ann" } });
    const ann = { players: [{ memberId: "ann", name: "" }] };
    await publishedGame({ date: "2026-10-26" }, { "1NS": ann });
    const gameId = await publishedGame({}, { "2NS": ann });
    await handicapFromResults(club.director, gameId);
    // Her one earlier game of 100% counts as a third of her form.
    expect((await standing(gameId, "2NS")).handicap).toEqual({ percent: 49.97, place: 2 });
    await editHandicaps(club.director, gameId, { "3NS": "20" });
    expect((await standing(gameId, "3NS")).handicap).toEqual({ percent: 53.33, place: 2 });
    await removeHandicaps(club.director, gameId);
    expect((await standing(gameId, "3NS")).handicap).toBeUndefined();
  });
});

describe("masterpoints", () => {
  const figures = (changes) => ({
    ...Object.fromEntries(
      Object.entries(DEFAULT_MASTERPOINT_TABLE.constants).map(([key, { value }]) => [
        key,
        String(value),
      ]),
    ),
    ...changes,
  });

  test("new figures reach the games from their date on, until they are removed", async () => {
    const [earlier, later] = [await publishedGame({ date: "2026-10-26" }), await publishedGame()];
    const asOf = "2026-11-02";
    expect(await reviseMasterpoints(club.manager, figures({ asOf, "rate.open": "0.2" }))).toBe(1);
    expect([await award(earlier), await award(later)]).toEqual([0.4, 0.8]);
    await removeMasterpointRevision(club.manager, { asOf });
    expect(await award(later)).toBe(0.4);
  });

  test("a share typed as a percentage is refused by name, and only a manager may save", async () => {
    const form = figures({ asOf: "2026-11-02", "section.second": "70" });
    await expect(reviseMasterpoints(club.manager, form)).rejects.toThrow(
      /Second place.*0\.01 to 1/,
    );
    await expect(reviseMasterpoints(club.director, form)).rejects.toThrow("Only a manager");
  });

  test("official awards replace ours, and an empty box brings ours back", async () => {
    const gameId = await publishedGame();
    const form = (amount) => ({
      "amount:1NS": amount,
      "color:1NS": "red",
      "amount:2NS": "",
      "color:2NS": "red",
    });
    await setOfficialAwards(club.director, gameId, { ...form("1.25"), complete: "on" });
    expect([await award(gameId), await award(gameId, "2NS")]).toEqual([1.25, undefined]);
    expect((await awardSheet(club.director, gameId)).rows[0].estimate.amount).toBe(0.4);
    await setOfficialAwards(club.director, gameId, form(""));
    expect([await award(gameId), await award(gameId, "2NS")]).toEqual([0.4, 0.28]);
  });
});

describe("across clubs", () => {
  const file = (name, ...rows) => ({
    name,
    bytes: Buffer.from(["board,ns,ew,score", ...rows].join("\n")),
  });
  const boards = Array.from({ length: 18 }, (_, index) => index + 1);
  const theirs = file("Lakeside.csv", ...boards.map((board) => `${board},1,2,150`));

  test("the field is hidden during play, leaves our result alone, and follows a correction", async () => {
    const gameId = await playedGame({ kindId: "unit-stac" });
    await addFieldFiles(club.director, gameId, [theirs]);
    expect(await overallResult(club.visitor, gameId)).toBeNull();
    await publishGame(club.director, gameId);

    const result = await overallResult(club.visitor, gameId);
    expect(result).toMatchObject({ pairs: 10, clubs: ["Test Club", "Lakeside"] });
    expect(result.ours["1NS"]).toMatchObject({
      percent: 75,
      place: 3,
      masterpoints: { color: "silver" },
    });
    expect((await standing(gameId, "1NS")).percent).toBe(100);

    await enter(club.director, gameId, "1:1", "420");
    expect((await overallResult(club.visitor, gameId)).ours["1NS"].points).toBe(55);
  });

  test("a bad file, a repeat, our own game and other boards are left out, and the rest go in", async () => {
    const gameId = await playedGame();
    const { record } = await loadState(database.db, gameId);
    const own = record.lines.map(
      ({ board, ns, ew, result }) => `${board},${ns},${ew},${result.nsScore}`,
    );
    const uploads = [
      file("bad.csv", "1,1,2,421"),
      theirs,
      theirs,
      file("us.csv", ...own),
      file("late.csv", "30,1,2,50"),
    ];
    const { added, refused } = await addFieldFiles(club.director, gameId, uploads);
    expect(added).toBe(1);
    expect(refused).toEqual([
      expect.stringMatching(/^bad\.csv.*line 2/),
      "Lakeside.csv: that game is already in the field.",
      "us.csv: that game is already in the field.",
      "late.csv: it has none of our boards.",
    ]);

    const { files } = await listFieldFiles(club.director, gameId);
    await removeFieldFile(club.director, gameId, { fileId: files[0].id });
    expect(await overallResult(club.director, gameId)).toBeNull();
  });

  test("hiding a member's name hides it in the field at once", async () => {
    await database.db.member.create({ data: { id: "ann", name: "Ann Example" } });
    const gameId = await publishedGame({}, { "1NS": { players: [{ memberId: "ann", name: "" }] } });
    await addFieldFiles(club.director, gameId, [theirs]);
    const shown = async () => JSON.stringify(await overallResult(club.visitor, gameId));
    expect(await shown()).toContain("Ann Example");
    await database.db.member.update({ where: { id: "ann" }, data: { hidden: true } });
    expect(await shown()).not.toContain("Ann Example");
  });
});
