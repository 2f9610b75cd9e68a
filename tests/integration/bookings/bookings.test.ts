import { beforeEach, expect, test } from "vitest";
import { bookGame, cancelBooking, partnerValues, seekPartner } from "@/lib/club/bookings/book";
import { versionOf } from "@/lib/club/edits";
import { eraseMember } from "@/lib/club/members/erase";
import { mergeMembers } from "@/lib/club/members/merge";
import { bookingView, partnerChoices, playersPage } from "@/lib/club/schedule/booking-views";
import { editGame } from "@/lib/club/schedule/games";
import { bookPair, later, makeMembers, partiesIn, playerFor } from "@/tests/support/bookings";
import { makeClub, makeGame } from "@/tests/support/club";
import { useDatabase } from "@/tests/support/database";

const database = useDatabase();
let db, manager, visitor, gameId, minute;
beforeEach(async () => {
  ({ db } = database);
  ({ manager, visitor } = await makeClub(db));
  await makeMembers(db, ["Ann", "Bob", "Cy", "Dee", "Ed", "Flo", "Gus"]);
  gameId = await makeGame(db, { date: "2026-11-09", capacity: 2 });
  minute = 0;
});

const as = (memberId) => playerFor(later(visitor, ++minute), memberId);
const book = (memberId, partnerId) => bookPair(as(memberId), gameId, memberId, partnerId);
const cancel = (memberId, alone = false) =>
  cancelBooking(as(memberId), { gameId, memberId, alone });
const parties = () => partiesIn(db, gameId);
const mailTo = async (name) =>
  (
    await db.mail.findMany({ where: { to: `${name}@example.com` }, orderBy: { createdAt: "asc" } })
  ).map(({ subject }) => subject.split(":")[0]);

test("a full game has a waiting list, which moves up in turn and is told", async () => {
  expect([await book("Ann", "Bob"), await book("Ed", "Flo"), await book("Cy", "Dee")]).toEqual([
    "booked",
    "waiting",
    "waiting",
  ]);
  expect((await bookingView(as("Dee"), gameId)).bookings).toMatchObject([{ turn: 2 }]);
  await cancel("Bob");
  expect(await parties()).toEqual(["Ed+Flo booked", "Cy+Dee waiting"]);
  expect(await mailTo("flo")).toEqual(["On the waiting list", "You have a place"]);
  expect(await mailTo("ann")).toEqual(["Booked", "Booking canceled"]);
});

test("raising the limit lets the waiting list in, and it cannot go below those booked", async () => {
  await book("Ann", "Bob");
  await book("Cy", "Dee");
  const game = { ...(await db.game.findFirst()), gameId };
  await editGame(manager, { ...game, capacity: 4 });
  expect(await parties()).toEqual(["Ann+Bob booked", "Cy+Dee booked"]);
  await expect(editGame(manager, game)).rejects.toThrow("4 players have booked");
});

test("booking twice, by either partner, is one booking and one notice", async () => {
  await Promise.all([book("Ann", "Bob"), book("Ann", "Bob"), book("Bob", "Ann")]);
  expect(await parties()).toEqual(["Ann+Bob booked"]);
  expect(await mailTo("bob")).toEqual(["Booked"]);
});

test("changing partner keeps the place, and tells the one left out", async () => {
  await book("Ann", "Bob");
  await book("Cy", "Dee");
  await book("Ann", "Ed");
  expect(await parties()).toEqual(["Ann+Ed booked", "Cy+Dee waiting"]);
  expect(await mailTo("bob")).toEqual(["Booked", "Booking canceled"]);
  await expect(book("Gus", "Ed")).rejects.toThrow("Ed has already booked with someone else.");
});

test("a page left open drops no partner who has booked with the player since", async () => {
  const from = (partners, partnerId) =>
    bookGame(as("Ann"), {
      gameId,
      memberId: "Ann",
      partnerId,
      base: versionOf(partnerValues(partners)),
    });
  await book("Bob", "Ann");
  await expect(from([], "Ed")).rejects.toThrow("Someone changed this");
  expect(await from([], "Bob")).toBe("booked");
  await from([{ id: "Bob" }], "Ed");
  expect(await parties()).toEqual(["Ann+Ed booked"]);
});

test("a partner left alone goes to the desk, where only those signed in can see and join them", async () => {
  await book("Ann", "Bob");
  await cancel("Ann", true);
  await seekPartner(as("Cy"), { gameId, memberId: "Cy" });
  expect((await bookingView(visitor, gameId)).seekers).toEqual([]);
  expect((await bookingView(as("Cy"), gameId)).seekers).toEqual([{ id: "Bob", name: "Bob" }]);
  await book("Cy", "Bob");
  expect(await parties()).toEqual(["Bob+Cy booked"]);
});

test("a partner's name must be exact, and a guest joins the list once", async () => {
  await db.member.create({ data: { name: "Zoë Reverse" } });
  const named = (name, guest = false) =>
    bookGame(as("Ann"), { gameId, memberId: "Ann", partnerNames: [name], guest });
  await expect(named("Zoe Rev")).rejects.toThrow("Did you mean Zoë Reverse?");
  await expect(named("ann")).rejects.toThrow("named twice");
  await named("reverse, zoe");
  expect(await parties()).toEqual(["Ann+Zoë Reverse booked"]);
  await named("Walt Visiting", true);
  await named("Walt Visiting", true);
  expect(await db.member.findMany({ where: { visitor: true } })).toMatchObject([
    { name: "Walt Visiting" },
  ]);
});

test("a team books together, and a pair game takes only two", async () => {
  const team = { memberId: "Ann", partnerNames: ["Bob", "Cy", "Dee"] };
  await expect(bookGame(as("Ann"), { ...team, gameId })).rejects.toThrow("A pair has two players.");
  gameId = await makeGame(db, { date: "2026-11-10", formatId: "swiss-teams" });
  await bookGame(as("Ann"), { ...team, gameId });
  await cancel("Cy", true);
  expect(await parties()).toEqual(["Ann+Bob+Dee booked"]);
});

test("a player acts only for themselves, while a manager books anyone by name", async () => {
  await bookGame(manager, { gameId, name: "Ann", partnerNames: ["Bob"] });
  for (const write of [bookGame, cancelBooking, seekPartner]) {
    await expect(
      write(as("Cy"), { gameId, memberId: "Ann", partnerId: "Cy" }),
    ).rejects.toMatchObject({ code: "forbidden" });
    await expect(write(as("Cy"), { gameId, name: "Ann" })).rejects.toMatchObject({
      code: "forbidden",
    });
    await expect(write(visitor, { gameId, memberId: "Ann" })).rejects.toMatchObject({
      code: "unauthenticated",
    });
  }
  expect((await playersPage(as("Bob"))).booked).toMatchObject([
    { bookings: [{ partners: [{ name: "Ann" }] }] },
  ]);
});

test("hidden names are not offered to other players", async () => {
  await db.member.update({ where: { id: "Gus" }, data: { hidden: true } });
  expect((await partnerChoices(as("Ann"))).names).toEqual(["Ann", "Bob", "Cy", "Dee", "Ed", "Flo"]);
});

test.each([{ date: "2026-11-01" }, { status: "playing" }, { status: "cancelled" }])(
  "a game with %j takes no bookings",
  async (fields) => {
    gameId = await makeGame(db, fields);
    await expect(book("Ann", "Bob")).rejects.toThrow("bookings are closed");
  },
);

test("50 pairs booking at once, then 10 canceling at once, never overfill 40 places", async () => {
  const pairs = Array.from({ length: 50 }, (_, index) => [`N${index}`, `S${index}`]);
  await makeMembers(db, pairs.flat());
  gameId = await makeGame(db, { date: "2026-11-10", capacity: 40 });
  const count = (status) => db.booking.count({ where: { gameId, status } });

  const answers = await Promise.all(pairs.map(([north, south]) => book(north, south)));
  const booked = pairs.filter((_, index) => answers[index] === "booked");
  expect([booked.length, await count("booked"), await count("waiting")]).toEqual([20, 40, 60]);

  await Promise.all(booked.slice(0, 10).map(([north]) => cancel(north)));
  expect([await count("booked"), await count("waiting")]).toEqual([40, 40]);
  expect(await db.mail.count({ where: { subject: { startsWith: "You have a place" } } })).toBe(20);
});

test("an ACBL number does not tell a player the name of a member who hides it", async () => {
  await db.member.update({ where: { id: "Bob" }, data: { acblNumber: "1000004", hidden: true } });
  const booking = { gameId, memberId: "Ann", partnerNames: ["1000004"] };
  await expect(bookGame(as("Ann"), booking)).rejects.toThrow("Nobody on the club's list");
  expect(await bookGame(manager, booking)).toBe("booked");
});

test("erasing a player tells the partner, who goes to the desk, and lets the waiting list in", async () => {
  await book("Ann", "Bob");
  await book("Cy", "Dee");
  const { version } = await db.game.findFirst();
  await eraseMember(later(manager, 9), { memberId: "Ann" });
  expect(await parties()).toEqual(["Cy+Dee booked", "Bob seeking-partner"]);
  expect(await mailTo("bob")).toEqual(["Booking changed"]);
  expect(await mailTo("dee")).toEqual(["On the waiting list", "You have a place"]);
  expect(await db.mail.count({ where: { body: { contains: "Ann" } } })).toBe(0);
  expect((await db.game.findFirst()).version).toBe(version + 1);
});

test("merging two who both booked keeps the better booking, and tells the other partner", async () => {
  await book("Ann", "Bob");
  await book("Cy", "Dee");
  await mergeMembers(later(manager, 9), { keptId: "Cy", duplicateId: "Ann" });
  expect(await parties()).toEqual(["Bob+Cy booked", "Dee seeking-partner"]);
  expect(await mailTo("dee")).toEqual(["On the waiting list", "Booking changed"]);
});

test("namesakes are told apart by whom they play with, or by a contact that the booker knows", async () => {
  const name = "Al Ace";
  await db.member.createMany({
    data: [
      { id: "a1", name, email: "one@example.com", acblNumber: "1000004" },
      { id: "a2", name, phone: "(773) 555-0102" },
      { id: "a3", name, email: "three@example.com", hidden: true },
    ],
  });
  const finish = { contestantId: "c", tied: false, fieldSize: 1, points: 0, official: false };
  await db.placing.create({
    data: { ...finish, gameId, date: "2026-10-01", memberId: "a1", partnerIds: ["Gus"] },
  });
  async function partnerFor(typed, memberId = "Ann", guest = false) {
    await bookGame(as(memberId), { gameId, memberId, partnerNames: [typed], guest });
    const [{ partners }] = (await bookingView(as(memberId), gameId)).bookings;
    await cancel(memberId);
    return partners[0].id;
  }
  const labels = ["Al Ace (plays with Gus)", "Al Ace (member, no games yet)"];
  expect((await partnerChoices(as("Ann"))).names.slice(0, 3)).toEqual([...labels, "Ann"]);
  const question = {
    field: "partnerName",
    message: `Which Al Ace? Pick “${labels[0]}” or “${labels[1]}” from the list, or type their email, phone or ACBL number after the name.`,
  };
  await expect(partnerFor(name)).rejects.toMatchObject(question);
  await expect(partnerFor("Al Ace (plays with Ed)", "Ann", true)).rejects.toMatchObject(question);
  expect(await partnerFor(labels[0])).toBe("a1");
  expect(await partnerFor(labels[1])).toBe("a2");
  expect(await partnerFor("Al Ace, 773 555 0102")).toBe("a2");
  expect(await partnerFor("Al Ace (773) 555-0102")).toBe("a2");
  expect(await partnerFor("Al Ace J000004")).toBe("a1");
  expect(await partnerFor("al ace Three@example.com")).toBe("a3");

  await expect(partnerFor("Bob", "Ann", true)).rejects.toThrow("already on the club's list");
  const guest = await db.member.findUnique({ where: { id: await partnerFor("Bob (new guest)") } });
  expect(guest).toMatchObject({ name: "Bob", visitor: true, email: null });
  expect(await partnerFor("Bob", "Bob")).toBe(guest.id);
});
