import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { lineOf } from "@/app/flyer/sheet";
import { getClub } from "@/lib/club/club";
import { loadState } from "@/lib/club/games/state";
import { gameChoices, gameToManage, listGames, managedGames } from "@/lib/club/schedule/calendar";
import { calendarFeed } from "@/lib/club/schedule/feed";
import {
  addGame,
  cancelGame,
  editGame,
  reinstateGame,
  removeGame,
} from "@/lib/club/schedule/games";
import { headlineOf } from "@/lib/club/schedule/headline";
import { importSchedule } from "@/lib/club/schedule/import";
import { previewSchedule } from "@/lib/club/schedule/import-preview";
import { removeFromList, saveFormat, saveKind, saveVenue } from "@/lib/club/schedule/lists";
import { closeDay } from "@/lib/club/schedule/no-game";
import { addSeries, endSeries, extendSeries } from "@/lib/club/schedule/series";
import expected from "@/tests/cases/flyer.expected.json";
import { bookPair, makeMembers, partiesIn } from "@/tests/support/bookings";
import { enter, makeClub, startGame } from "@/tests/support/club";
import { useDatabase } from "@/tests/support/database";

const database = useDatabase();
let db, manager, director, visitor;
beforeEach(async () => {
  ({ db } = database);
  ({ manager, director, visitor } = await makeClub(db));
  await makeMembers(db, ["Ann", "Bob"]);
});

const MONDAY = { date: "2026-11-09", time: "18:20", formatId: "open-pairs" };
const on = (date) => db.game.findFirst({ where: { date } });
const edit = async (date, change) => {
  const game = await on(date);
  return editGame(manager, { ...game, gameId: game.id, title: "", ...change });
};
const subjects = async () =>
  (await db.mail.findMany({ where: { kind: "game-change" } })).map(({ subject }) => subject);

describe("one game", () => {
  test("takes its name and fee from its format and kind unless they are given", async () => {
    await addGame(manager, { ...MONDAY, kindId: "unit-stac", fee: "" });
    await addGame(manager, { ...MONDAY, date: "2026-11-10", title: "Pizza Night", fee: "$7.50" });
    expect(await listGames(visitor, {})).toMatchObject([
      { title: "Open Pairs Unit STaC", fee: 1200 },
      { title: "Pizza Night", fee: 750 },
    ]);
  });

  test("is added once by a double tap", async () => {
    await Promise.allSettled([addGame(manager, MONDAY), addGame(manager, MONDAY)]);
    expect(await db.game.count()).toBe(1);
  });

  test.each([
    [{ date: "2026-02-30" }, "Enter a real date."],
    [{ fee: "-3" }, "Enter the fee as an amount"],
    [{ capacity: "1.5" }, "whole number"],
    [{ formatId: "nothing" }, "Choose a format"],
    [{ directorId: "nobody" }, "Choose a director"],
  ])("with %j is refused", async (fault, message) => {
    await expect(addGame(manager, { ...MONDAY, ...fault })).rejects.toThrow(message);
  });

  test("canceled, tells those booked, and keeps their bookings for when it is back on", async () => {
    const gameId = await addGame(manager, MONDAY);
    await db.member.update({ where: { id: "Bob" }, data: { email: null } });
    await bookPair(visitor, gameId, "Ann", "Bob");
    const told = await cancelGame(manager, { gameId, reason: "Snow" });
    await cancelGame(manager, { gameId, reason: "Snow" });
    expect(told).toMatchObject({ emailed: 1, unreached: [{ name: "Bob" }] });
    expect(await db.mail.findMany({ where: { kind: "game-change" } })).toMatchObject([
      {
        to: "ann@example.com",
        subject: "Canceled: Open Pairs, Mon, Nov 9",
        body: expect.stringContaining("Snow"),
      },
    ]);
    await reinstateGame(manager, { gameId });
    expect(await on(MONDAY.date)).toMatchObject({ status: "scheduled", cancelReason: null });
    expect(await partiesIn(db, gameId)).toEqual(["Ann+Bob booked"]);
  });

  test("tells those booked of a new time, but not of a new note", async () => {
    await bookPair(visitor, await addGame(manager, MONDAY), "Ann", "Bob");
    await edit(MONDAY.date, { note: "Cake" });
    expect(await subjects()).toEqual([]);
    await edit(MONDAY.date, { time: "19:00" });
    expect(await subjects()).toEqual(Array(2).fill("Moved: Open Pairs, Mon, Nov 9"));
  });

  test("saved from a page left open, keeps what another manager has changed since", async () => {
    const gameId = await addGame(manager, MONDAY);
    const { game, base } = await gameToManage(manager, gameId);
    await edit(MONDAY.date, { time: "19:00" });
    await editGame(manager, { ...game, gameId, base, note: "Cake" });
    expect(await on(MONDAY.date)).toMatchObject({ time: "19:00", note: "Cake" });
    await expect(editGame(manager, { ...game, gameId, base, time: "12:00" })).rejects.toMatchObject(
      { code: "conflict", field: "time" },
    );
  });

  test("canceled beside another, is named, and a title alone closes no day", async () => {
    await cancelGame(manager, {
      gameId: await addGame(manager, { ...MONDAY, time: "12:00" }),
      reason: "Too few",
    });
    await addGame(manager, { ...MONDAY, title: "No Game" });
    const games = await managedGames(manager, "2026-11");
    const club = await getClub(visitor);
    expect(games.map((game) => lineOf(game, games, club, "18:20").name)).toEqual([
      "Canceled: Open Pairs",
      "No Game",
    ]);
    expect(await addSeries(manager, { ...MONDAY, time: "09:00", until: MONDAY.date })).toEqual({
      added: 1,
      taken: 0,
    });
  });

  test("with results is neither canceled nor removed, and its awards follow a change of kind", async () => {
    const gameId = await startGame(director);
    await enter(director, gameId, (await loadState(db, gameId)).plan.seatings[0].id, "4SN=");
    await expect(cancelGame(manager, { gameId, reason: "Snow" })).rejects.toThrow("has results");
    await expect(removeGame(manager, { gameId })).rejects.toThrow("not removed");
    await expect(edit("2026-11-02", { formatId: "swiss-teams" })).rejects.toThrow(
      "pairs and teams",
    );
    await edit("2026-11-02", { kindId: "club-championship" });
    expect((await loadState(db, gameId)).plan.settings.rating).toBe("club-championship");
  });
});

describe("a weekly series", () => {
  beforeEach(() => addSeries(manager, MONDAY));

  test("fills six months ahead, and stays at 6:20 pm across a clock change", async () => {
    const games = await listGames(visitor, {});
    expect([games.length, games.at(-1).date]).toEqual([30, "2027-05-31"]);
    const feed = await calendarFeed(visitor, "https://club.example");
    expect(feed).toContain("DTSTART;TZID=America/Chicago:20270308T182000\r\n");
    expect(feed).toContain("DTSTART;TZID=America/Chicago:20270315T182000\r\n");
  });

  test("grows as time passes, without bringing back a removed date or filling a closed day", async () => {
    await removeGame(manager, { gameId: (await on("2027-05-31")).id });
    await closeDay(manager, { date: "2027-06-14", reason: "Sectional" });
    const december = { db, now: new Date("2026-12-02T12:00Z") };
    await Promise.all([extendSeries(december), extendSeries(december)]);
    const games = await listGames(visitor, { from: "2027-05-25" });
    expect(games.map(({ date, title }) => `${date.slice(5)} ${title}`)).toEqual([
      "06-07 Open Pairs",
      "06-14 No Game",
      "06-21 Open Pairs",
      "06-28 Open Pairs",
    ]);
  });

  test("carries a change to later dates, which keep what was set for them alone", async () => {
    await edit("2026-11-30", { kindId: "unit-stac", fee: "12" });
    await edit("2026-11-16", { time: "19:00", fee: "11", formatId: "in-pairs", later: true });
    await extendSeries({ db, now: new Date("2026-12-02T12:00Z") });
    expect(await on("2026-11-09")).toMatchObject({ time: "18:20", fee: 1000, title: "Open Pairs" });
    expect(await on("2026-11-30")).toMatchObject({
      time: "19:00",
      fee: 1200,
      title: "I/N Pairs Unit STaC",
    });
    for (const date of ["2026-11-23", "2027-06-07"]) {
      expect(await on(date)).toMatchObject({ time: "19:00", fee: 1100, title: "I/N Pairs" });
    }
  });

  test("moves to another day of the week from one date on", async () => {
    await edit("2027-05-24", { date: "2027-05-25", later: true });
    await extendSeries({ db, now: new Date("2026-12-02T12:00Z") });
    const games = await listGames(visitor, { from: "2027-05-17", to: "2027-06-10" });
    expect(games.map(({ date }) => date.slice(5))).toEqual(["05-17", "05-25", "06-01", "06-08"]);
  });

  test("moved, passes over closed days and other games, and takes up the weeks it had lost", async () => {
    await closeDay(manager, { date: "2026-11-23", reason: "Monday holiday" });
    await closeDay(manager, { date: "2026-12-01", reason: "Hall in use" });
    await addGame(manager, { ...MONDAY, date: "2026-12-08", formatId: "swiss-teams" });
    await removeGame(manager, { gameId: (await on("2026-12-14")).id });
    await bookPair(visitor, (await on("2026-11-30")).id, "Ann", "Bob");
    const saved = await edit("2026-11-16", { date: "2026-11-17", later: true });
    expect(saved).toMatchObject({ passedOver: ["2026-12-01", "2026-12-08"], emailed: 2 });
    const games = await listGames(visitor, { from: "2026-11-10", to: "2026-12-23" });
    expect(games.map((game) => `${game.date.slice(5)} ${headlineOf(game)}`)).toEqual([
      "11-17 Open Pairs",
      "11-23 Canceled: Open Pairs",
      "11-24 Open Pairs",
      "11-30 Canceled: Open Pairs",
      "12-01 No game",
      "12-08 Swiss Teams",
      "12-15 Open Pairs",
      "12-22 Open Pairs",
    ]);
  });

  test("moved to a later day, keeps its last week", async () => {
    await addSeries(manager, { ...MONDAY, date: "2026-11-11", until: "2027-06-09" });
    await edit("2027-05-19", { date: "2027-05-20", later: true });
    await extendSeries({ db, now: new Date("2027-01-02T12:00Z") });
    expect(await on("2027-06-10")).toMatchObject({ title: "Open Pairs" });
    expect(await on("2027-06-17")).toBeNull();
    await expect(
      edit("2026-11-18", { date: "2026-11-16", time: "18:20", title: "Other", later: true }),
    ).rejects.toThrow("That weekly game is already");
  });

  test("leaves a one-off game in its slot alone, when it is added, changed and ended", async () => {
    const day = { ...MONDAY, date: "2026-11-18" };
    await addGame(manager, { ...day, formatId: "swiss-teams" });
    const swiss = await on(day.date);
    expect(await addSeries(manager, { ...day, date: "2026-11-11" })).toMatchObject({ taken: 1 });
    await edit("2026-11-11", { date: "2026-11-12", time: "19:00", later: true });
    await endSeries(manager, { gameId: (await on("2026-11-12")).id, reason: "Too few came" });
    expect(await on(day.date)).toEqual(swiss);
  });

  test("ends by removing later dates, and canceling any that were booked", async () => {
    await bookPair(visitor, (await on("2026-11-30")).id, "Ann", "Bob");
    await endSeries(manager, { gameId: (await on("2026-11-16")).id, reason: "We are moving" });
    await extendSeries({ db, now: new Date("2027-02-02T12:00Z") });
    expect(await listGames(visitor, {})).toMatchObject([
      { date: "2026-11-09", status: "scheduled" },
      { date: "2026-11-30", status: "cancelled", cancelReason: "We are moving" },
    ]);
    expect(await subjects()).toHaveLength(2);
  });

  test("ended, leaves a holiday closed for the next series", async () => {
    await closeDay(manager, { date: "2026-11-23", reason: "Holiday" });
    await endSeries(manager, { gameId: (await on("2026-11-16")).id, reason: "Too few came" });
    await addSeries(manager, { ...MONDAY, date: "2026-11-16", time: "13:00" });
    expect(await listGames(visitor, { from: "2026-11-23", to: "2026-11-23" })).toMatchObject([
      { status: "cancelled", cancelReason: "Holiday" },
    ]);
  });

  test("moved to an earlier day, leaves its last week's canceled game closing that day", async () => {
    await addSeries(manager, { ...MONDAY, date: "2026-11-11", until: "2026-11-25" });
    await cancelGame(manager, { gameId: (await on("2026-11-25")).id, reason: "Holiday" });
    await edit("2026-11-11", { date: "2026-11-10", later: true });
    await addSeries(manager, { ...MONDAY, date: "2026-11-18", time: "13:00" });
    expect(await listGames(visitor, { from: "2026-11-25", to: "2026-11-25" })).toMatchObject([
      { status: "cancelled", cancelReason: "Holiday" },
    ]);
  });

  test("is not added twice", async () => {
    await expect(addSeries(manager, { ...MONDAY, date: "2026-11-16" })).rejects.toThrow("already");
  });
});

describe("warnings", () => {
  const warningsIn = async (month) =>
    (await managedGames(manager, month)).map(({ warnings }) => warnings.join());

  test("overlapping games clash, but an open and a limited game may share a session", async () => {
    await addGame(manager, MONDAY);
    await addGame(manager, { ...MONDAY, formatId: "in-pairs" });
    await addGame(manager, { ...MONDAY, time: "12:00" });
    expect(await warningsIn("2026-11")).toEqual(["", "", ""]);
    await addGame(manager, { ...MONDAY, time: "14:00", formatId: "swiss-teams" });
    expect((await warningsIn("2026-11"))[0]).toBe(
      "It overlaps Swiss Teams at 2:00 pm, at the same venue.",
    );
  });

  test("a director cannot be in two places", async () => {
    await saveVenue(manager, { name: "Library" });
    const game = { ...MONDAY, directorId: director.actor.userId };
    await addGame(manager, game);
    await addGame(manager, {
      ...game,
      time: "19:00",
      venueId: (await gameChoices(manager)).venues[1].id,
    });
    expect((await warningsIn("2026-11"))[0]).toContain(
      "Its director also has Open Pairs at 7:00 pm",
    );
  });

  test("an allowance counts each weekly session apart, spares its free month, and can be raised", async () => {
    for (const date of ["2026-11-09", "2026-11-11", "2026-11-16", "2027-05-03", "2027-05-10"]) {
      await addGame(manager, { ...MONDAY, date, kindId: "grass-roots" });
    }
    expect(await warningsIn("2026-11")).toEqual([
      "",
      "",
      expect.stringContaining("2 Grass Roots Fund games on a Monday evening"),
    ]);
    expect(await warningsIn("2027-05")).toEqual(["", ""]);
    await saveKind(manager, { id: "grass-roots", name: "Grass Roots Fund", allowance: "2" });
    expect(await warningsIn("2026-11")).toEqual(["", "", ""]);
  });
});

describe("importing the flyer", () => {
  const flyer = readFileSync("tests/cases/flyer.txt", "utf8");
  const preview = () => previewSchedule(manager, flyer, { year: "2026" });
  const asExpected = expected.map(({ cancelled, ...game }) => ({
    ...game,
    status: cancelled ? "cancelled" : "scheduled",
  }));

  test("a long one is read on another thread, to the same games", async () => {
    const long = flyer + `${" ".repeat(99)}\n`.repeat(400);
    expect(await previewSchedule(manager, long, { year: "2026" })).toEqual(await preview());
  });

  test("adds its games with their kinds, and nothing the second time", async () => {
    const first = await preview();
    expect(await db.game.count()).toBe(0);
    await Promise.all([importSchedule(manager, first), importSchedule(manager, first)]);
    const second = await preview();
    expect(second.rows.every(({ action }) => action === "skip")).toBe(true);
    await importSchedule(manager, second);
    expect(await listGames(visitor, {})).toMatchObject(asExpected);
    expect(await on("2026-11-18")).toMatchObject({ formatId: "in-pairs", kindId: "district-stac" });
    expect(await on("2026-11-11")).toMatchObject({ cancelReason: "Restaurant in use by Veterans" });
  });

  test("over a weekly series changes its dates in place, bookings and all", async () => {
    await addSeries(manager, { ...MONDAY, date: "2026-11-02", until: "2026-12-31" });
    await addSeries(manager, {
      ...MONDAY,
      date: "2026-11-04",
      until: "2026-12-31",
      formatId: "in-pairs",
    });
    const { id } = await on("2026-11-16");
    await bookPair(visitor, id, "Ann", "Bob");
    expect(await importSchedule(manager, await preview())).toMatchObject({ added: 0, changed: 14 });
    expect(await on("2026-11-16")).toMatchObject({
      id,
      title: "Open Pairs District 13 STaC",
      fee: 1200,
    });
    expect(await on("2026-11-11")).toMatchObject({ status: "cancelled" });
    expect(await partiesIn(db, id)).toEqual(["Ann+Bob booked"]);
    expect(await db.game.count()).toBe(18);
  });

  test("with no fees, leaves a weekly game the fee that the club chose", async () => {
    await addSeries(manager, { ...MONDAY, fee: "8" });
    await importSchedule(
      manager,
      await previewSchedule(manager, "Nov 16 Open Pairs Club Championship", { year: "2026" }),
    );
    expect(await on("2026-11-16")).toMatchObject({ kindId: "club-championship", fee: 800 });
  });

  test("adds nothing if one edited row is wrong, and names its date", async () => {
    const { rows } = await preview();
    rows[17].fee = "ten";
    await expect(importSchedule(manager, { rows })).rejects.toThrow("Wed, Dec 30: Enter the fee");
    expect(await db.game.count()).toBe(0);
  });
});

test("a new format gives its fee to new games, and cannot be removed while they use it", async () => {
  await saveFormat(manager, { name: "Mentor Pairs", fee: "6" });
  await expect(saveFormat(manager, { name: "Mentor Pairs", fee: "7" })).rejects.toThrow("already");
  const { id } = (await gameChoices(manager)).formats.at(-1);
  await addGame(manager, { ...MONDAY, formatId: id });
  expect(await on(MONDAY.date)).toMatchObject({ title: "Mentor Pairs", fee: 600 });
  await expect(removeFromList(manager, { list: "format", id })).rejects.toThrow(
    "cannot be removed",
  );
  await removeFromList(manager, { list: "kind", id: "membership" });
  expect(await db.gameKind.count({ where: { id: "membership" } })).toBe(0);
});

test("the feed keeps typed text as text, and marks a canceled game", async () => {
  const gameId = await addGame(manager, { ...MONDAY, title: "Pairs; soup, too\nEND:VEVENT" });
  await cancelGame(manager, { gameId, reason: "Snow" });
  const lines = (await calendarFeed(visitor, "https://club.example")).split("\r\n");
  expect(lines).toContain("SUMMARY:Canceled: Pairs\\; soup\\, too\\nEND:VEVENT");
  expect(lines).toContain("STATUS:CANCELLED");
});

test.each([
  [
    "America/Vancouver",
    ";TZID=America/Vancouver:20261109T210000",
    ";TZID=America/Vancouver:20261110T003000",
  ],
  ["UTC", ":20261109T210000Z", ":20261110T003000Z"],
])(
  "the feed gives the club's name as text, and its own time in %s",
  async (timeZone, start, end) => {
    await db.club.update({ where: { id: 1 }, data: { name: "Aces, Kings; Co\\", timeZone } });
    await addGame(manager, { ...MONDAY, time: "21:00" });
    const lines = (await calendarFeed(visitor, "https://club.example")).split("\r\n");
    expect(lines).toContain("X-WR-CALNAME:Aces\\, Kings\\; Co\\\\");
    expect(lines.filter((line) => line.startsWith("DT"))).toEqual([
      expect.stringMatching(/^DTSTAMP:\d{8}T\d{6}Z$/),
      `DTSTART${start}`,
      `DTEND${end}`,
    ]);
  },
);

test.each([
  ["America/Chicago", ["3;BYDAY=2SU", "-0600", "-0500", "11;BYDAY=1SU", "-0500", "-0600"]],
  ["Europe/London", ["3;BYDAY=-1SU", "+0000", "+0100", "10;BYDAY=-1SU", "+0100", "+0000"]],
  ["Australia/Sydney", ["10;BYDAY=1SU", "+1000", "+1100", "4;BYDAY=1SU", "+1100", "+1000"]],
  ["America/Phoenix", ["-0700", "-0700"]],
  ["America/Edmonton", []],
])("the feed gives the rules of %s only if they are sure", async (timeZone, expected) => {
  await db.club.update({ where: { id: 1 }, data: { timeZone } });
  await addGame(manager, MONDAY);
  const feed = await calendarFeed(visitor, "https://club.example");
  const [head] = feed.split("BEGIN:VEVENT");
  expect(head.match(/(?<=BYMONTH=|TZOFFSET\w+:).+/g) ?? []).toEqual(expected);
  expect(head.includes(`BEGIN:VTIMEZONE\r\nTZID:${timeZone}\r\n`)).toBe(expected.length > 0);
});

test("a range of dates must be real and in order", async () => {
  await expect(listGames(visitor, { from: "soon" })).rejects.toThrow('"from" must be a date');
  await expect(listGames(visitor, { from: "2026-12-01", to: "2026-11-01" })).rejects.toThrow(
    "later",
  );
});

test("only a manager changes the calendar", async () => {
  const writes = [
    addGame,
    editGame,
    cancelGame,
    reinstateGame,
    removeGame,
    closeDay,
    addSeries,
    endSeries,
    importSchedule,
    previewSchedule,
    saveFormat,
    saveKind,
    saveVenue,
    removeFromList,
  ];
  for (const write of writes)
    await expect(write(director, MONDAY)).rejects.toMatchObject({ code: "forbidden" });
});
