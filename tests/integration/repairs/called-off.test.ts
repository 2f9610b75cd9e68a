/** A board that the director settles ahead of its round has not been played, on any screen. */
import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { byRepair } from "@/lib/calls/by-repair";
import { rulingStory } from "@/lib/club/calls/public";
import { callDesk } from "@/lib/club/calls/desk";
import { saveCallEvent } from "@/lib/club/calls/save-event";
import { listCalls } from "@/lib/club/calls/calls";
import { getClub, settingsOf, updateClub } from "@/lib/club/club";
import { versionOf } from "@/lib/club/edits";
import { directedGame } from "@/lib/club/games/directed-game";
import { changePlan } from "@/lib/club/games/plans";
import { setPlayFinished } from "@/lib/club/results/publish";
import { gameResults } from "@/lib/club/results/results";
import { changeClock } from "@/lib/club/room/clock";
import { roomDisplay } from "@/lib/club/room/display";
import { roomOverview } from "@/lib/club/room/overview";
import { setPlayingAs } from "@/lib/club/room/playing-director";
import { tableView } from "@/lib/club/room/table-view";
import { countByKind, searchCalls } from "@/lib/club/rulings/book";
import { phoneState } from "@/lib/device/phone";
import { writePbnResults } from "@/lib/formats/pbn/write-results";
import { resultsJson } from "@/lib/games/results-json";
import { range } from "@/lib/movement/layout";
import { allMovements } from "@/lib/movement/options";
import { sectionOptions } from "@/lib/movement/sections";
import { makeClub } from "../../support/club";
import { useDatabase } from "../../support/database";
import { halfPlayed, type Row, schedule } from "./half-played";

const database = useDatabase({ keepBetweenTests: true });
let club;
beforeAll(async () => (club = await makeClub(database.db)));

const upTo = (last: number) => (row: Row) => row.round <= last;
const of = (pair: string) => (row: Row) => row.ns === pair || row.ew === pair;

async function playedTo(round: number, pairs: number, boards: number, name: string) {
  const movement = allMovements({ pairs, boards }).find(
    (each) => each.name === name && each.rounds * 2 === boards && each.boardsPerRound === 2,
  );
  const game = await halfPlayed(club.director, { rounds: 0, movement });
  await game.play((await game.rows()).filter(upTo(round)));
  return game;
}

async function leave(game, label: string, from: number, treatment: string) {
  return game.repair("pair-leaves", { pair: await game.idOf(label), from: `${from}`, treatment });
}

async function roundsShown(game, tables: number) {
  const phones = [];
  for (const index of range(tables)) {
    phones.push(phoneState(await tableView(club.table(game.id, index + 1))).sitting.round);
  }
  const room = await roomOverview(club.director, game.id);
  const wall = (await roomDisplay(club.visitor, game.id)).round;
  return {
    phones,
    tables: room.tables.map(({ sitting }) => sitting.round),
    room: room.round,
    wall,
  };
}

function allIn(round: number, tables: number) {
  const each = range(tables).map(() => round);
  return { phones: each, tables: each, room: round, wall: round };
}

test("the boards of a pair that left are listed as one call, but for any under appeal", async () => {
  const game = await halfPlayed(club.director);
  const repair = await leave(game, "3EW", 3, "averages");
  const book = async () =>
    (await searchCalls(club.director, {})).filter(({ gameId }) => gameId === game.id);
  const sizes = async () =>
    [await book(), await listCalls(club.director, game.id)].map((calls) =>
      byRepair(calls)
        .map(({ length }) => length)
        .sort(),
    );
  // Three rounds of two boards.
  expect(await sizes()).toEqual([[6], [6]]);
  expect(countByKind(await book())).toEqual([{ kind: "adjusted-score", count: 1 }]);

  const [{ id: callId, baseId }] = await listCalls(club.director, game.id);
  await saveCallEvent(club.director, game.id, {
    id: randomUUID(),
    callId,
    baseId,
    action: "appeal",
    note: "We played it.",
  });
  expect(await sizes()).toEqual([
    [1, 5],
    [1, 5],
  ]);
  await game.undo(repair);
  expect(await sizes()).toEqual([[6], [6]]);
  expect(countByKind(await book())).toEqual([]);
});

test("a lone pair's average-plus gives and blames the side opposite nothing", async () => {
  const game = await halfPlayed(club.director, { rounds: 1 });
  // The pair that was to meet 1NS on board 9, in round 5, is gone. So only 1EW's opponents lose it.
  const { ew } = (await game.rows()).find(({ ns, board }) => ns === "1NS" && board === 9);
  await leave(game, ew, 5, "sit-out");
  const answers = { round: "1", table: "1", boards: "1", played: "9", unplayed: "not-played" };
  await game.repair("wrong-boards", { ...answers, deprived: "averages" });

  const [row] = (await searchCalls(club.director, { board: 9 })).filter(
    ({ gameId, summary }) => gameId === game.id && summary.includes("average-plus"),
  );
  expect(row.summary).toContain("average-plus for North-South only");
  const { summary, outcome } = await rulingStory(club.director, game.id, row.id);
  expect(summary).toBe(row.summary);
  expect(JSON.stringify(outcome)).toContain("Not at fault");
  expect(JSON.stringify(outcome)).not.toContain("East-West");
});

describe("a pair leaves a 14-pair Mitchell in round 2, with averages", () => {
  test.each(["3EW", "3NS"])("every screen keeps pace with the play (%s)", async (label) => {
    const game = await playedTo(1, 14, 14, "Mitchell");
    const rows = (await game.rows()).filter((row) => !of(label)(row));
    await leave(game, label, 2, "averages");
    expect(await roundsShown(game, 7)).toEqual(allIn(2, 7));
    const { tables } = await roomOverview(club.director, game.id);
    expect(tables.filter(({ state, skipped }) => state === "slow" || skipped.length)).toEqual([]);

    for (const round of [2, 3]) {
      await game.play(rows.filter(upTo(round)));
      expect(await roundsShown(game, 7)).toEqual(allIn(round + 1, 7));
    }
  });

  test("their opponents are told to sit out, by the phone and the wall", async () => {
    const game = await playedTo(1, 14, 14, "Mitchell");
    await leave(game, "3NS", 2, "averages");
    const wall = await roomDisplay(club.visitor, game.id);
    // East-West go up one table a round, so 2EW reach table 3 in round 2, and 1EW in round 3.
    expect(wall).toMatchObject({ sittingOut: ["Pair 2EW"], nextSittingOut: ["Pair 1EW"] });
    expect(wall.seats.map(({ table }) => table)).toEqual(["1", "2", "4", "5", "6", "7"]);
    const { sittings } = await tableView(club.table(game.id, 2));
    expect(sittings[1].sides.EW.move).toBe("Sit out until round 4. Then: Table 4, East-West");
  });

  test("a playing director sees no board early, since an undo would bring it back", async () => {
    const game = await playedTo(1, 14, 14, "Mitchell");
    await setPlayingAs(club.director, game.id, await game.idOf("5NS"));
    await leave(game, "3EW", 2, "averages");
    const { maySee } = await directedGame(club.director, game.id);
    await setPlayingAs(club.director, game.id, null);
    expect(
      range(14)
        .map((index) => index + 1)
        .filter(maySee),
    ).toEqual([9, 10]);
  });
});

describe("a pair leaves a 12-pair Howell from round 7, and round 10 is cut", () => {
  const start = () => playedTo(6, 12, 20, "Three-quarter Howell");
  const cut = (game) => game.repair("cut-rounds", { last: "9", switch: "no" });

  test.each(["leaves first", "cut first"])("round 10 counts for nobody (%s)", async (order) => {
    const game = await start();
    const expected = (await game.rows()).filter(upTo(9)).map((row): Row => {
      if (row.round < 7 || !of("5")(row)) return row;
      return { ...row, score: row.ns === "5" ? ["A-", "A+"] : ["A+", "A-"] };
    });
    if (order === "cut first") await cut(game);
    await leave(game, "5", 7, "averages");
    if (order === "leaves first") await cut(game);
    await game.expectToFinishAs(expected);
    expect(await roomDisplay(club.visitor, game.id)).toMatchObject({
      round: 9,
      rounds: 9,
      nextSeats: [],
    });
    expect(await roundsShown(game, 6)).toEqual(allIn(9, 6));
  });

  test("either repair can be undone, and then the other", async () => {
    const game = await start();
    const before = (await game.state()).record;
    const left = await leave(game, "5", 7, "averages");
    const between = (await game.state()).record;
    await game.undo(await cut(game));
    expect((await game.state()).record).toEqual(between);

    const again = await cut(game);
    await game.undo(left);
    expect((await game.rows()).filter(({ round }) => round === 10)).toEqual([]);
    await game.undo(again);
    expect((await game.state()).record).toEqual(before);
  });

  test("undoing the cut cannot seat a pair that has left since", async () => {
    const game = await start();
    const made = await cut(game);
    await leave(game, "5", 7, "averages");
    await expect(game.undo(made)).rejects.toThrow("Undo that one first");
  });

  test("the clock stops at the last round, even one started before the cut", async () => {
    const game = await start();
    const clock = () =>
      changeClock(club.director, game.id, { change: "start", round: 10, minutes: 15 });
    await clock();
    await cut(game);
    expect((await roomDisplay(club.visitor, game.id)).round).toBe(9);
    await expect(clock()).rejects.toMatchObject({
      message: "The game ends after round 9.",
      field: "round",
    });
  });
});

test("a second pair to leave takes average-minus against the first, and is undone first", async () => {
  const game = await halfPlayed(club.director);
  const first = await leave(game, "1NS", 3, "averages");
  await leave(game, "2EW", 3, "averages");
  await expect(game.undo(first)).rejects.toThrow("Undo that one first");
  await game.expectToFinishAs(
    schedule().map((row): Row => {
      const [ns, ew] = [row.ns === "1NS", row.ew === "2EW"];
      return row.round > 2 && (ns || ew)
        ? { ...row, score: [ns ? "A-" : "A+", ew ? "A-" : "A+"] }
        : row;
    }),
  );
});

describe("a pair that leaves with a top on every board", () => {
  const setMinimum = async (minimumPlayed: number) =>
    updateClub(club.manager, { ...settingsOf(await getClub(club.manager)), minimumPlayed });

  async function leavesAfter(rounds: number, treatment = "sit-out") {
    const game = await playedTo(0, 12, 20, "Three-quarter Howell");
    const rows = (await game.rows()).flatMap((row) => {
      if (!of("5")(row)) return row;
      return row.round > rounds ? [] : { ...row, score: row.ns === "5" ? 170 : -170 };
    });
    await game.play(rows.filter(upTo(rounds)));
    const { steps } = await leave(game, "5", rounds + 1, treatment);
    await game.play(rows);
    await setPlayFinished(club.director, game.id, true);
    const results = () => gameResults(club.director, game.id);
    const standings = async () => {
      const { record, scored } = await results();
      return resultsJson("", record, scored).standings;
    };
    return { game, steps, results, standings };
  }

  test("is scored and marked, but neither ranked nor paid, after 4 of 20 boards", async () => {
    const { game, steps, results, standings } = await leavesAfter(2);
    expect(steps.at(-1)).toContain("too few boards to be ranked");
    const rows = await standings();
    expect(rows.at(-1)).toMatchObject({
      pair: "5",
      boards: 4,
      percent: 100,
      place: null,
      ranks: [],
      masterpoints: 0,
      withdrawnFrom: 3,
      unranked: "too-few-boards",
    });
    expect(rows[0].place).toBe(1);
    expect(rows[0].masterpoints).toBeGreaterThan(0);
    const note = "Left in round 3. Not ranked: too few boards played";
    const { ranking } = await roomDisplay(club.visitor, game.id);
    expect(ranking[0].rows.at(-1)).toMatchObject({ place: "–", total: "100.00%", note });
    const exported = { ...(await results()), name: "", club: "", date: "2026-01-05", deals: [] };
    expect(writePbnResults(exported)).toContain(note);
  });

  test("wins with exactly half", async () => {
    const [winner] = await (await leavesAfter(5)).standings();
    expect(winner).toMatchObject({ pair: "5", boards: 10, place: 1, withdrawnFrom: 6 });
  });

  test("gets no credit for the averages it was given", async () => {
    const rows = await (await leavesAfter(4, "averages")).standings();
    expect(rows.at(-1)).toMatchObject({ pair: "5", boards: 20, unranked: "too-few-boards" });
  });

  test("is judged by the club's setting on the night, and an older game by none", async () => {
    const earlier = await leavesAfter(2);
    await setMinimum(20);
    const later = await leavesAfter(2);
    await setMinimum(50);
    expect((await later.standings())[0].pair).toBe("5");
    expect((await earlier.standings()).at(-1).pair).toBe("5");

    await changePlan(club.director, earlier.game.id, "As first released", ({ plan }) => {
      return { ...plan, settings: { ...plan.settings, minimumPlayed: undefined } };
    });
    expect((await earlier.standings())[0].pair).toBe("5");
  });
});

test("a settings page left open keeps a change made since", async () => {
  const shown = settingsOf(await getClub(club.manager));
  const save = (changes) =>
    updateClub(club.manager, { ...shown, base: versionOf(shown), ...changes });
  await save({ venuePhone: "555-0142" });
  await save({ correctionMinutes: 30 });
  expect(settingsOf(await getClub(club.manager))).toEqual({
    ...shown,
    venuePhone: "555-0142",
    correctionMinutes: 30,
  });
  await expect(save({ venuePhone: "555-0199" })).rejects.toMatchObject({ field: "venuePhone" });
});

test.each([
  [1, "Table 3"],
  [2, "Table A3"],
])("with %i sections, every screen says %s", async (sections, name) => {
  const [movement] = sectionOptions({ pairs: 10 * sections, boards: 10, winners: 2 }, sections);
  const game = await halfPlayed(club.director, { rounds: 0, movement });
  const phone = club.table(game.id, 3);
  const call = { id: randomUUID(), callId: randomUUID(), action: "call", seatingId: null };
  await saveCallEvent(phone, game.id, call);
  const inBook = (await searchCalls(club.director, {})).find(({ id }) => id === call.callId);
  expect([
    (await tableView(phone)).name,
    (await callDesk(club.director, game.id)).calls[0].table,
    (await listCalls(club.director, game.id))[0].place,
    inBook.table,
  ]).toEqual([name, name, name, name]);
});
