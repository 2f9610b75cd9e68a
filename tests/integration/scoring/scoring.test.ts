import { setImmediate as nextTurn } from "node:timers/promises";
import { beforeEach, describe, expect, test } from "vitest";
import { changePlayer, checkIn } from "@/lib/club/check-in/check-in";
import { versionOf } from "@/lib/club/edits";
import { queueResultMail } from "@/lib/club/email/results";
import { playerHistory } from "@/lib/club/history/player";
import { changePlan } from "@/lib/club/games/plans";
import { loadState } from "@/lib/club/games/state";
import { publishGame } from "@/lib/club/results/publish";
import { gameResults } from "@/lib/club/results/results";
import { addGameAlongside } from "@/lib/club/scoring/alongside";
import { addFieldFiles, listFieldFiles, removeFieldFile } from "@/lib/club/scoring/field-files";
import { editHandicaps, handicapFromResults, removeHandicaps } from "@/lib/club/scoring/handicaps";
import { awardSheet, awardValues, setOfficialAwards } from "@/lib/club/scoring/official-awards";
import { overallResult } from "@/lib/club/scoring/overall";
import { removeOwnRating, saveOwnRating } from "@/lib/club/scoring/own-ratings";
import { linkSessions, setCarryOvers, setCut, unlinkSessions } from "@/lib/club/scoring/sessions";
import { checkInFirstSession } from "@/lib/club/check-in/second-session";
import { archivedGames } from "@/lib/club/results/archive";
import { scoringOverview } from "@/lib/club/scoring/overview";
import {
  removeMasterpointRevision,
  reviseMasterpoints,
} from "@/lib/club/scoring/revise-masterpoints";
import { setMethod, setRating } from "@/lib/club/scoring/settings";
import { assignStrats, setStrats } from "@/lib/club/scoring/strats";
import { resultsJson } from "@/lib/games/results-json";
import { DEFAULT_MASTERPOINT_TABLE } from "@/lib/scoring/masterpoints/table";
import { enter, makeClub, makeGame } from "../../support/club";
import { onBehalfOf, progressOf } from "@/lib/workers/progress";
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
    const base = (await scoringOverview(club.director, gameId)).bases.handicaps;
    await editHandicaps(club.director, gameId, { "3NS": "20" });
    for (const stale of [handicapFromResults, removeHandicaps]) {
      await expect(stale(club.director, gameId, { base })).rejects.toThrow("Someone changed");
    }
    expect((await standing(gameId, "3NS")).handicap).toEqual({ percent: 53.33, place: 2 });
    await removeHandicaps(club.director, gameId);
    expect((await standing(gameId, "3NS")).handicap).toBeUndefined();
  });

  test("a pair named after the handicaps were added gets its own, and others keep theirs", async () => {
    const names = ["ann", "bo", "cy"].map((id) => ({ id, name: id }));
    await database.db.member.createMany({ data: names });
    await publishedGame(
      { date: "2026-10-26" },
      { "1NS": { players: [{ memberId: "ann", name: "" }] } },
    );
    const gameId = await playedGame();
    await handicapFromResults(club.director, gameId);
    await editHandicaps(club.director, gameId, { "3NS": "20" });
    const handicaps = async () => {
      const { contestants } = (await loadState(database.db, gameId)).plan;
      return ["2NS", "3NS"].map((id) => contestants.find((pair) => pair.id === id).handicap);
    };
    const players = [{ id: "ann" }, { id: "bo" }];
    await checkIn(club.director, gameId, { seatId: "2NS", players });
    // Ann is 50 above average in one game of three, and half the pair.
    expect(await handicaps()).toEqual([-8.3, 20]);
    await changePlayer(club.director, gameId, {
      contestantId: "2NS",
      position: 0,
      player: { id: "cy" },
    });
    expect(await handicaps()).toEqual([0, 20]);
  });

  test("a member's history and email have their section and handicap places", async () => {
    await database.db.member.create({ data: { id: "ann", name: "Ann", email: "ann@example.com" } });
    const ann = { section: "B", handicap: 40, players: [{ memberId: "ann", name: "" }] };
    await publishedGame({}, { "3NS": ann, "4NS": { section: "B" } });
    expect((await playerHistory(club.visitor, "ann")).games).toMatchObject([
      { place: 3, section: "B", sectionPlace: 1, handicapPlace: 2, handicapPercent: 73.33 },
    ]);
    await queueResultMail(club.director);
    expect((await database.db.mail.findFirst()).body).toContain(
      "; 1st in section B; 2nd with handicap (73.33%).",
    );
  });

  test("a page left open undoes no later change, and a clash names its field", async () => {
    const gameId = await playedGame();
    const { director } = club;
    const { bases, entries } = await scoringOverview(director, gameId);
    const awards = versionOf(awardValues(entries.map(({ contestant }) => contestant)));
    const awarded = (one, two) => ({
      "amount:1NS": one,
      "color:1NS": "red",
      "amount:2NS": two,
      "color:2NS": "red",
    });
    await setMethod(director, gameId, { rules: "ebu" });
    await setRating(director, gameId, { rating: "stac" });
    await setStrats(director, gameId, { stratBy: "average", middle: "500" });
    await assignStrats(director, gameId, { "1NS": "B" });
    await editHandicaps(director, gameId, { "1NS": "2" });
    await setOfficialAwards(director, gameId, awarded("1", ""));

    await setMethod(director, gameId, { rules: "acbl", method: "butler", base: bases.method });
    await setRating(director, gameId, {
      rating: "regular",
      concurrentTables: "3",
      base: bases.rating,
    });
    await setStrats(director, gameId, { stratBy: "higher", base: bases.limits });
    await assignStrats(director, gameId, { "1NS": "", "2NS": "B", base: bases.strats });
    await editHandicaps(director, gameId, { "1NS": "", "2NS": "3", base: bases.handicaps });
    await setOfficialAwards(director, gameId, { ...awarded("", "2"), base: awards });
    const { settings, contestants } = (await loadState(database.db, gameId)).plan;
    expect(settings).toMatchObject({
      rules: "ebu",
      method: "butler",
      rating: "stac",
      concurrentTables: 3,
      stratBy: "higher",
      strats: [{ limit: null }, { limit: 500 }],
    });
    expect(contestants.filter(({ strat }) => strat)).toMatchObject([
      { id: "1NS", handicap: 2, officialAward: { amount: 1 } },
      { id: "2NS", handicap: 3, officialAward: { amount: 2 } },
    ]);
    for (const form of [{ "1NS": "4", base: bases.handicaps }, { "1NS": "lots" }]) {
      await expect(editHandicaps(director, gameId, form)).rejects.toMatchObject({ field: "1NS" });
    }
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

  test("a field too large to score on the spot is corrected with the database free", async () => {
    const gameId = await publishedGame({ kindId: "unit-stac" });
    const rows = boards.flatMap((board) =>
      Array.from({ length: 60 }, (_, table) => `${board},${table + 1},${table + 61},150`),
    );
    await addFieldFiles(club.director, gameId, [file("Big.csv", ...rows)]);
    const ours = async () => (await overallResult(club.visitor, gameId)).ours["1NS"].points;
    // On each board 1NS beats our three other tables, and loses to all of theirs.
    expect(await ours()).toBe(18 * 3);

    const correcting = onBehalfOf("director", () => enter(club.director, gameId, "1:1", "420"));
    let isDone = false;
    void correcting.finally(() => (isDone = true));
    while (!isDone && !progressOf("director")) await nextTurn();
    expect(progressOf("director")?.doing).toBe("Scoring the whole field");
    // On the embedded database this would wait for an open transaction, and then count two.
    expect(await database.db.publication.count({ where: { gameId } })).toBe(1);
    await correcting;
    expect(await ours()).toBe(18 * 3 + 60);
    expect(await database.db.publication.count({ where: { gameId } })).toBe(2);
  });

  test.each([
    ["0.01", false],
    ["0", false],
    ["50", true],
  ])(
    "an official award of %s at the club stands only if it is the larger",
    async (amount, stands) => {
      const gameId = await publishedGame({ kindId: "unit-stac" });
      await addFieldFiles(club.director, gameId, [theirs]);
      const across = async () =>
        (await overallResult(club.visitor, gameId)).ours["1NS"].masterpoints;
      const estimate = (await across()).amount;
      await setOfficialAwards(club.director, gameId, {
        "amount:1NS": amount,
        "color:1NS": "silver",
      });
      expect(await across()).toMatchObject({ official: stands, amount: stands ? 50 : estimate });
      expect(await award(gameId)).toBe(Number(amount) || undefined);
    },
  );

  test("the email, the history and the JSON give a larger estimate beside the club's award", async () => {
    const { db } = database;
    await db.member.create({ data: { id: "ann", name: "Ann Example", email: "ann@example.org" } });
    const players = [{ memberId: "ann", name: "" }];
    const gameId = await publishedGame({ kindId: "unit-stac" }, { "1NS": { players } });
    await addFieldFiles(club.director, gameId, [theirs]);
    const official = (amount) =>
      setOfficialAwards(club.director, gameId, { "amount:1NS": amount, "color:1NS": "silver" });
    const history = async () => (await playerHistory(club.visitor, "ann")).games[0];
    await official("0.01");
    const { ours } = await overallResult(club.visitor, gameId);
    const { amount } = ours["1NS"].masterpoints;

    expect(await history()).toMatchObject({ masterpoints: 0.01, awardAcross: { amount } });
    await queueResultMail(club.director);
    expect((await db.mail.findFirstOrThrow()).body).toContain(
      `an estimated ${amount.toFixed(2)} silver`,
    );
    const { record, scored } = await gameResults(club.visitor, gameId);
    expect(
      resultsJson("", record, scored, ours).standings.find(({ pair }) => pair === "1NS"),
    ).toMatchObject({
      masterpoints: 0.01,
      acrossClubs: { percent: 75, place: 3, masterpoints: amount, masterpointsOfficial: false },
    });
    await official("50");
    expect(await history()).toMatchObject({ masterpoints: 50, awardAcross: null });
  });

  test("a corrected file replaces the earlier one, whatever it is called", async () => {
    const gameId = await publishedGame({ kindId: "unit-stac" });
    const rows = (first) => boards.map((board) => `${board},1,2,${board === 1 ? first : 150}`);
    const ours = async () => (await overallResult(club.visitor, gameId)).ours["1NS"].points;
    await addFieldFiles(club.director, gameId, [theirs]);
    expect(await ours()).toBe(54);
    expect(
      await addFieldFiles(club.director, gameId, [file("fixed.csv", ...rows(-50))]),
    ).toMatchObject({
      added: 0,
      replaced: ["fixed.csv replaces Lakeside.csv, from Lakeside."],
    });
    expect(await ours()).toBe(55);
    expect((await overallResult(club.visitor, gameId)).clubs).toEqual(["Test Club", "Lakeside"]);

    const ruled = [
      "board,ns,ew,score,ns_penalty",
      ...rows(-50).map((row, at) => `${row},${at ? "" : 1}`),
    ];
    const onlyRuling = { name: "ruled.csv", bytes: Buffer.from(ruled.join("\n")) };
    expect((await addFieldFiles(club.director, gameId, [onlyRuling])).replaced).toHaveLength(1);
    expect((await overallResult(club.visitor, gameId)).pairs).toBe(10);
  });

  test("another club's file of the same name is another club", async () => {
    const gameId = await playedGame();
    const other = file(
      theirs.name,
      ...boards.map((board) => `${board},1,2,${board % 2 ? 150 : 170}`),
    );
    expect(await addFieldFiles(club.director, gameId, [theirs, other])).toEqual({
      added: 2,
      refused: [],
      notes: [],
    });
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

  test("a pair of ours that is not ranked is listed apart, and not counted", async () => {
    const gameId = await playedGame({}, { "4NS": { withdrawnFrom: 2 } });
    const isLate = ({ ns, board }) => ns === "4NS" && board > 2;
    const late = (await loadState(database.db, gameId)).plan.seatings.filter(isLate);
    await database.db.entry.updateMany({
      where: { seatingId: { in: late.map(({ id }) => id) } },
      data: { result: { kind: "not-played" } },
    });
    await publishGame(club.director, gameId, { despiteWarnings: true });
    await addFieldFiles(club.director, gameId, [theirs]);
    const { rows, unranked, pairs } = await overallResult(club.visitor, gameId);
    expect(unranked.find(({ contestant }) => contestant.id === "4NS")).toMatchObject({
      contestant: { withdrawnFrom: 2 },
      standing: { place: null, unranked: "too-few-boards" },
    });
    // Its opponents lost the same boards, so six of our eight pairs are left, and their two.
    expect([rows.length, pairs]).toEqual([8, 8]);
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

describe("the club's own figures", () => {
  test("a manager's rating pays, follows a change, and cannot go while a game has it", async () => {
    const rating = { name: "Anniversary game", color: "red", factor: "12" };
    await expect(saveOwnRating(club.director, rating)).rejects.toThrow();
    await saveOwnRating(club.manager, rating);
    await expect(saveOwnRating(club.manager, rating)).rejects.toThrow("already a rating");
    const [{ id }] = (await scoringOverview(club.director, await playedGame())).ownRatings;
    const gameId = await publishedGame({ date: "2026-11-01" });
    await setRating(club.director, gameId, { rating: id });
    // Four tables: 14/60 × 12 = 2.80 and 2.10, shared with 4EW.
    expect((await standing(gameId, "1NS")).masterpoints).toMatchObject({
      amount: 2.45,
      color: "red",
    });
    expect(await saveOwnRating(club.manager, { ...rating, id, factor: "6" })).toBe(1);
    expect(await award(gameId)).toBe(1.23);
    await expect(removeOwnRating(club.manager, { id })).rejects.toThrow("has used this rating");
  });
});

describe("two sessions", () => {
  const seats = ["1NS", "2NS", "3NS", "4NS", "1EW", "2EW", "3EW", "4EW"];
  /** Pair n is members na and nb, in the seat at that place in `order`. */
  const seated = (order) =>
    Object.fromEntries(
      order.map((seat, n) => [
        seat,
        { players: ["a", "b"].map((half) => ({ memberId: n + half, name: "" })) },
      ]),
    );
  const placing = (gameId, memberId) =>
    database.db.placing.findFirst({ where: { gameId, memberId } });
  let first;
  beforeEach(async () => {
    const ids = seats.flatMap((_, n) => [`${n}a`, `${n}b`]);
    await database.db.member.createMany({ data: ids.map((id) => ({ id, name: `Player ${id}` })) });
    first = await publishedGame({ time: "13:00", kindId: "membership" }, seated(seats));
  });

  test("the overall follows the first session's corrections, and no award counts twice", async () => {
    // Pair 1 scores 36 and then 54, pair 0 scores 54 and 18, and pair 7 scores 54 and 0.
    const order = ["3NS", "1NS", "2NS", "4EW", "2EW", "3EW", "4NS", "1EW"];
    const second = await publishedGame({ kindId: "membership" }, seated(order));
    const alone = await gameResults(club.visitor, second);
    await linkSessions(club.director, second, { otherId: first });
    await linkSessions(club.director, first, { otherId: second });

    // Overall: 14/60 × 13.75 × 1.5 = 4.81. Second in the first session: 70% of 1.60.
    expect(await standing(second, "1NS")).toMatchObject({
      bothSessions: { carried: 36, points: 90, percent: 83.33, place: 1 },
      masterpoints: { amount: 4.81 },
    });
    expect(await placing(first, "1a")).toMatchObject({ masterpoints: 1.12 });
    expect(await placing(second, "1a")).toMatchObject({
      place: 1,
      fieldSize: 8,
      masterpoints: 3.69,
    });
    const [listed] = (await archivedGames(club.visitor, {})).games;
    expect(listed.winners).toMatchObject([{ names: ["Player 1a", "Player 1b"], percent: 83.33 }]);

    await changePlan(club.director, first, "A penalty", ({ plan }) => ({
      ...plan,
      contestants: plan.contestants.map((pair) =>
        pair.id === "2NS" ? { ...pair, adjustment: -20 } : pair,
      ),
    }));
    expect((await standing(second, "1NS")).bothSessions).toMatchObject({ points: 70, place: 2 });
    await setCarryOvers(club.director, second, { "1NS": "50" });
    expect((await standing(second, "1NS")).bothSessions).toMatchObject({ points: 104, place: 1 });

    await unlinkSessions(club.director, first);
    expect((await gameResults(club.visitor, second)).scored).toEqual(alone.scored);
  });

  test("the pairs that make the cut are checked in with half their scores", async () => {
    const second = await makeGame(database.db);
    await expect(setCut(club.director, first, { pairs: "4" })).rejects.toThrow("not the first");
    await linkSessions(club.director, first, { otherId: second });
    await setCut(club.director, first, { pairs: "1", eachDirection: "on", "pair:2NS": "in" });
    expect(await checkInFirstSession(club.director, second)).toBe(3);
    expect(await checkInFirstSession(club.director, second)).toBe(0);
    const { contestants } = (await loadState(database.db, second)).record;
    expect(contestants.map(({ players, carryOver }) => [players[0].memberId, carryOver])).toEqual([
      ["0a", 27],
      ["7a", 27],
      ["1a", 18],
    ]);
    const third = await makeGame(database.db, { date: "2026-11-03" });
    await expect(linkSessions(club.director, third, { otherId: first })).rejects.toThrow(
      "another event",
    );
  });
});
