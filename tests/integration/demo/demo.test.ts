import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seedDemo } from "@/lib/club/demo/seed";
import { makeClub } from "../../support/club";
import { useDatabase } from "../../support/database";

const database = useDatabase();

test("the demo holds the flyer, played games with rulings and a game in play, and stays ahead of today", async () => {
  const { db } = database;
  await seedDemo(db, new Date("2027-01-08T18:00:00Z"));
  const flyer = await db.game.findMany({
    where: { date: { lte: "2026-12-31" }, time: "18:20" },
    orderBy: { date: "asc" },
  });
  expect(
    flyer.map(({ date, time, title, fee, status }) => ({
      date,
      time,
      title,
      fee,
      cancelled: status === "cancelled",
    })),
  ).toEqual(JSON.parse(readFileSync("tests/cases/flyer.expected.json", "utf8")));
  expect(
    await db.call.count({ where: { status: "ruled", game: { status: "published" } } }),
  ).toBeGreaterThan(2);
  expect(await db.game.findUnique({ where: { id: "demo-live" } })).toMatchObject({
    status: "playing",
    date: "2027-01-08",
  });

  const entries = await db.entry.count();
  await seedDemo(db, new Date("2027-09-01T18:00:00Z"));
  expect(await db.entry.count()).toBe(entries);
  expect(await db.game.count({ where: { date: { gt: "2027-10-01" } } })).toBeGreaterThan(0);
}, 180_000);

test("the demo can first start on the eve of its day with no game", async () => {
  await seedDemo(database.db, new Date("2026-11-10T18:00:00Z"));
  expect(await database.db.booking.count({ where: { game: { status: "cancelled" } } })).toBe(0);
  expect(await database.db.booking.count()).toBeGreaterThan(0);
});

test("the demo refuses a real club's data", async () => {
  await makeClub(database.db);
  await expect(seedDemo(database.db, new Date())).rejects.toThrow(/real club/);
  expect(await database.db.user.count()).toBe(3);
});
