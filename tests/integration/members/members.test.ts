import { describe, expect, test } from "vitest";
import { changeSeat } from "@/lib/club/check-in/check-in";
import { withNames } from "@/lib/club/games/players";
import { eraseMember } from "@/lib/club/members/erase";
import { importRoster, previewRoster } from "@/lib/club/members/import-roster";
import {
  addMember,
  changeMember,
  listMembers,
  memberVersion,
  wholeRoster,
} from "@/lib/club/members/members";
import { listDuplicates, markDistinct, mergeMembers } from "@/lib/club/members/merge";
import { askToBeErased, memberData, setNameHidden } from "@/lib/club/members/privacy";
import { statementOf } from "@/lib/club/money/statement";
import { queueMail } from "@/lib/club/outbox/queue";
import { saveCallEvent } from "@/lib/club/calls/save-event";
import { rosterRows } from "@/lib/formats/roster/write";
import { writeCsv } from "@/lib/formats/table/write-csv";
import { makeGame } from "../../support/club";
import { useDesk } from "../check-in/desk";

const desk = useDesk();
const member = (id) => desk.db.member.findUnique({ where: { id } });
const publicName = async () =>
  (await withNames(desk.db, (await desk.plan()).contestants, "public"))[0].players[0].name;
const book = (gameId, memberId, status) =>
  desk.db.booking.create({
    data: { gameId, memberId, status, party: memberId, createdAt: desk.manager.now },
  });

test("an ACBL number must pass its check and belong to no one else", async () => {
  const add = (id, acblNumber) => addMember(desk.manager, { id, name: "Al Ace", acblNumber });
  await expect(add("a", "1000005")).rejects.toThrow("not an ACBL number");
  await add("a", "1000004");
  await expect(add("b", "J000004")).rejects.toThrow("is Al Ace's");
  expect((await listMembers(desk.manager, { q: "ace" })).members).toHaveLength(1);
});

test("correcting a mistyped email takes away the sign-in that it gave", async () => {
  await changeMember(desk.manager, { id: "m1", name: "Al Ace", email: "Player@example.com" });
  expect((await member("m1")).userId).toBe(desk.player.actor.userId);
  await changeMember(desk.manager, { id: "m1", name: "Al Ace", email: "al@example.com" });
  expect((await member("m1")).userId).toBeNull();
  expect(await desk.db.user.count({ where: { role: "player" } })).toBe(0);
});

test("saving a page that was already open keeps the dues taken meanwhile", async () => {
  const old = await desk.update("m1", { visitor: true, acblNumber: "1000004", lifeMaster: true });
  const page = { ...old, acblNumber: "J000004", base: memberVersion(old) };
  await desk.record("dues", { memberId: "m1", amount: 2500, method: "cash", until: "2027-12-31" });
  await changeMember(desk.manager, { ...page, phone: "555-0101" });
  expect(await member("m1")).toEqual({
    ...old,
    phone: "555-0101",
    paidUntil: "2027-12-31",
    visitor: false,
  });
  await expect(
    changeMember(desk.manager, { ...page, paidUntil: "2026-12-31" }),
  ).rejects.toMatchObject({ code: "conflict", field: "paidUntil" });
});

describe("importing a roster", () => {
  const file = Buffer.from(
    "Name,Email,Masterpoints,Hide name,Balance\nPlayer 1,,99.5,no,7\nAl Ace,al@example.com,3,,20\n",
  );

  test("previews without writing, then adds and updates once however often it is run", async () => {
    await desk.update("m1", { email: "one@example.com", hidden: true });
    expect(await previewRoster(desk.manager, file)).toMatchObject({
      added: [{ name: "Al Ace" }],
      changed: [{ name: "Player 1", changes: { masterpoints: 99.5 } }],
    });
    expect(await desk.db.member.count()).toBe(32);
    const runs = await Promise.all([1, 2].map(() => importRoster(desk.manager, file)));
    expect(runs).toEqual(
      expect.arrayContaining([
        { added: 1, changed: 1 },
        { added: 0, changed: 0 },
      ]),
    );
    expect(await member("m1")).toMatchObject({
      email: "one@example.com",
      hidden: true,
      masterpoints: 99.5,
    });
    const balances = (await wholeRoster(desk.manager)).filter(({ balance }) => balance);
    expect(balances).toMatchObject([{ name: "Al Ace", balance: 2000 }]);
  });

  test("the club's own export changes nothing", async () => {
    await importRoster(desk.manager, file);
    const exported = Buffer.from(writeCsv(rosterRows(await wholeRoster(desk.manager))));
    expect((await previewRoster(desk.manager, exported)).counts).toEqual({
      added: 0,
      changed: 0,
      unchanged: 33,
      warnings: 0,
    });
  });

  test("an unanswered question about dates imports nothing", async () => {
    const doubtful = Buffer.from("Name,Expires\nAl Ace,3/4/2027");
    await expect(importRoster(desk.manager, doubtful)).rejects.toThrow("March 4 or April 3");
  });
});

describe("merging", () => {
  test("keeps the results, money, bookings and contacts of both", async () => {
    await desk.playAndPublish();
    await desk.update("m1", { email: "old@example.com", phone: "555-0101", hidden: true });
    await desk.update("m20", { email: "new@example.com" });
    await desk.pay(["m1"], "iou");
    await desk.deposit("m20", 2500);
    const [full, other] = [await makeGame(desk.db, { capacity: 2 }), await makeGame(desk.db)];
    for (const [gameId, id, status] of [
      [full, "m1", "booked"],
      [full, "m20", "booked"],
      [full, "m9", "waiting"],
      [other, "m1", "booked"],
      [other, "m20", "cancelled"],
    ]) {
      await book(gameId, id, status);
    }
    await mergeMembers(desk.manager, { keptId: "m20", duplicateId: "m1" });
    await mergeMembers(desk.manager, { keptId: "m21", duplicateId: "m20" });

    expect(await member("m21")).toMatchObject({
      email: "new@example.com",
      phone: "555-0101",
      hidden: true,
      note: "Other email: old@example.com",
    });
    expect((await desk.plan()).contestants[0].players[0].name).toBe("Player 21");
    expect(
      await desk.db.placing.findMany({
        where: { percent: 100, direction: "NS" },
        orderBy: { memberId: "asc" },
      }),
    ).toMatchObject([
      { memberId: "m2", partnerIds: ["m21"] },
      { memberId: "m21", partnerIds: ["m2"] },
    ]);
    expect((await statementOf(desk.manager, "m21")).balance).toBe(1500);
    expect(await desk.pay(["m21"], "iou")).toEqual({ recorded: false });
    const bookings = await desk.db.booking.findMany({ orderBy: { memberId: "asc" } });
    expect(bookings.map(({ memberId, status }) => `${memberId} ${status}`)).toEqual([
      "m21 booked",
      "m21 booked",
      "m9 booked",
    ]);
  });

  test("is refused for two who played in the same game", async () => {
    await desk.playAndPublish();
    await expect(mergeMembers(desk.manager, { keptId: "m1", duplicateId: "m5" })).rejects.toThrow(
      "two people",
    );
  });

  test("is refused for two who are both checked in", async () => {
    await desk.arrivePairs(2);
    await expect(mergeMembers(desk.manager, { keptId: "m1", duplicateId: "m3" })).rejects.toThrow(
      "Both are checked in",
    );
  });

  test("is not suggested again for two people who only look alike", async () => {
    await desk.update("m1", { name: "Bob Ace" });
    await desk.update("m2", { name: "Robert Ace" });
    expect(await listDuplicates(desk.manager)).toHaveLength(1);
    await markDistinct(desk.manager, { keptId: "m1", duplicateId: "m2" });
    expect(await listDuplicates(desk.manager)).toEqual([]);
  });
});

describe("privacy", () => {
  /** Each table with a row that matches. */
  async function tablesHolding(pattern) {
    const { rows } = await desk.pool.query(
      "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1",
    );
    const found = [];
    for (const { tablename } of rows) {
      const all = await desk.pool.query(`SELECT t::text AS row FROM "${tablename}" t`);
      if (all.rows.some(({ row }) => pattern.test(row))) found.push(tablename);
    }
    return found;
  }

  test("a member hides their name and downloads their data, and no one else's", async () => {
    await desk.playAndPublish();
    await desk.pay(["m1"], "cash");
    await setNameHidden(desk.as("m1"), { memberId: "m1", on: true });
    expect(await publicName()).toBe("Name withheld");
    expect(await memberData(desk.as("m1"), "m1")).toMatchObject({
      member: { name: "Player 1" },
      results: [{ percent: 100 }],
      money: [{ chargedCents: 1000 }],
    });
    const refusals = [
      () => memberData(desk.as("m2"), "m1"),
      () => setNameHidden(desk.as("m2"), { memberId: "m1" }),
      () => askToBeErased(desk.director, { memberId: "m1", on: true }),
      () => eraseMember(desk.as("m1"), { memberId: "m1" }),
      () => wholeRoster(desk.director),
    ];
    for (const refused of refusals)
      await expect(refused()).rejects.toMatchObject({ code: "forbidden" });
  });

  test("erasing leaves no name or contact in any table, and results and takings whole", async () => {
    const { db, gameId, manager } = desk;
    const [name, email] = ["Zoë O'Quux", "zq@example.com"];
    const user = await db.user.create({ data: { name, email, role: "player" } });
    const zoe = await desk.update("m1", {
      name,
      email,
      phone: "773-555-0199",
      acblNumber: "1000004",
      userId: user.id,
    });
    await desk.update("m20", { name: "Zoey Quux", email: "other-zq@example.com" });
    await mergeMembers(manager, { keptId: "m1", duplicateId: "m20" });
    await desk.playAndPublish();
    await changeSeat(manager, gameId, {
      contestantId: (await desk.plan()).contestants[0].id,
      teamName: "ZOË O’QUUX's pair",
    });
    await saveCallEvent(manager, gameId, {
      id: "asked",
      callId: "asked",
      action: "request",
      seatingId: (await desk.plan()).seatings[0].id,
      note: `${name} says it made five`,
    });
    await desk.pay(["m1"], "cash");
    await desk.record("cost", {
      gameId,
      amount: 500,
      method: "cash",
      note: "Zoey Quux, other-zq@example.com, J000004, (773) 555 0199",
    });
    await desk.update("m2", { note: `Rides with ${name} (${email})` });
    await queueMail(db, manager.now, [zoe], {
      kind: "result",
      subject: "Result",
      body: `Dear ${name}`,
    });
    await db.rateLimit.create({
      data: { key: `sign-in-as:${email}`, count: 1, resetsAt: manager.now },
    });
    const traces = /quux|zq@|555.0199|\b[1J]000004\b/i;
    const placings = await db.placing.findMany();
    expect(await tablesHolding(traces)).toEqual([
      "LedgerLine",
      "Mail",
      "Member",
      "PlanRevision",
      "Publication",
      "RateLimit",
      "Ruling",
      "User",
    ]);

    await eraseMember(manager, { memberId: "m1" });
    expect(await tablesHolding(traces)).toEqual([]);
    expect(await db.placing.findMany()).toEqual(placings);
    expect((await db.ledgerLine.aggregate({ _sum: { charged: true } }))._sum.charged).toBe(500);
    expect(await publicName()).toBe("Name withheld");
    expect((await member("m2")).note).toBe("Rides with (erased) ((erased))");
  });

  test("a spouse keeps the shared email and sign-in, and a namesake keeps their name", async () => {
    const shared = { email: "player@example.com", userId: desk.player.actor.userId };
    await desk.update("m1", { ...shared, name: "Test player" });
    await desk.update("m2", shared);
    await desk.update("m3", { name: "Test player" });
    await eraseMember(desk.manager, { memberId: "m1" });
    expect(await member("m2")).toMatchObject(shared);
    expect(await member("m3")).toMatchObject({ name: "Test player" });
    expect(await desk.db.user.findUnique({ where: { id: shared.userId } })).toMatchObject({
      name: "Player 2",
    });
  });

  test("a director must lose the role before being erased", async () => {
    await desk.update("m1", { email: "director@example.com" });
    await expect(eraseMember(desk.manager, { memberId: "m1" })).rejects.toThrow("is a director");
    expect((await member("m1")).erased).toBe(false);
  });
});
