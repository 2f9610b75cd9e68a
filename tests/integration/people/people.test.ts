import { expect, test } from "vitest";
import { ownPath } from "@/lib/club/email/sign-in-link";
import { firstTasks } from "@/lib/club/first-tasks";
import { setUpClub, setupLink } from "@/lib/club/setup/setup";
import { actorOf, signInToDemo, signInWithPassword } from "@/lib/club/people/sign-in";
import {
  choosePassword,
  ownPasswordLink,
  inviteUser,
  resetPassword,
  roleVersion,
  setRole,
} from "@/lib/club/people/users";
import { makeClub, makeGame, NOW } from "../../support/club";
import { useDatabase } from "../../support/database";

const database = useDatabase();
const password = "four spades doubled";
const email = "new@example.com";
const tokenOf = (path) => path.split(/[/=]/).at(-1);

async function invited(club, role = "director") {
  const token = tokenOf(await inviteUser(club.manager, { name: "New Person", email, role }));
  await choosePassword(club.visitor, { token, password });
  return { token, signIn: await signInWithPassword(club.visitor, { email, password }) };
}

test("the setup link makes the club and its first manager, once", async () => {
  const { db } = database;
  const visitor = { db, now: new Date(), actor: { kind: "visitor" } };
  const token = tokenOf(await setupLink(db));
  const details = {
    clubName: "Club",
    timeZone: "America/Chicago",
    venueName: "Hall",
    name: "First",
    email,
    password,
  };
  await expect(setUpClub(visitor, { ...details, token: "guess" })).rejects.toThrow(/link/);
  await setUpClub(visitor, { ...details, token });

  expect(await actorOf(db, await signInWithPassword(visitor, { email, password }))).toMatchObject({
    role: "manager",
  });
  await expect(setUpClub(visitor, { ...details, token })).rejects.toThrow(/link/);
  expect(await setupLink(db)).toBeNull();
});

test("an invitation works once, and not after a week", async () => {
  const club = await makeClub(database.db);
  const { token, signIn } = await invited(club);
  await expect(choosePassword(club.visitor, { token, password })).rejects.toThrow(/link/);

  const reset = tokenOf(await resetPassword(club.manager, { userId: signIn.userId }));
  const late = { ...club.visitor, now: new Date(NOW.getTime() + 8 * 86_400_000) };
  await expect(choosePassword(late, { token: reset, password })).rejects.toThrow(/link/);
});

test("a new password ends the sign-ins made with the old one", async () => {
  const club = await makeClub(database.db);
  const { signIn } = await invited(club);
  const token = tokenOf(await resetPassword(club.manager, { userId: signIn.userId }));
  await choosePassword(club.visitor, { token, password: "another password" });
  expect(await actorOf(database.db, signIn)).toEqual({ kind: "visitor" });
});

test("a change of role reaches an existing sign-in at once", async () => {
  const club = await makeClub(database.db);
  const { signIn } = await invited(club);
  await setRole(club.manager, { userId: signIn.userId, role: "player" });
  expect((await actorOf(database.db, signIn)).role).toBe("player");
  await setRole(club.manager, { userId: signIn.userId, role: "none" });
  expect(await actorOf(database.db, signIn)).toEqual({ kind: "visitor" });
});

test("the last manager cannot give up the role", async () => {
  const { manager } = await makeClub(database.db);
  await expect(setRole(manager, { userId: manager.actor.userId, role: "player" })).rejects.toThrow(
    /manager/,
  );
});

test("guessing a password is cut off, even when the next guess is right", async () => {
  const club = await makeClub(database.db);
  await invited(club);
  const messages = [];
  for (let guess = 0; guess < 12; guess++) {
    await signInWithPassword(club.visitor, { email, password: `guess ${guess}` }).catch((error) =>
      messages.push(error.message),
    );
  }
  expect(messages[0]).toMatch(/do not match/);
  await expect(signInWithPassword(club.visitor, { email, password })).rejects.toThrow(
    /Too many tries/,
  );
});

test("a real club has no one-click sign-in", async () => {
  const club = await makeClub(database.db);
  await expect(signInToDemo(club.visitor, { role: "manager" })).rejects.toThrow(/not the demo/);
});

test("a link that a manager made dies with their role", async () => {
  const club = await makeClub(database.db);
  const { signIn } = await invited(club, "manager");
  const kept = tokenOf(await resetPassword(club.manager, { userId: signIn.userId }));
  await setRole(club.manager, { userId: club.manager.actor.userId, role: "player" });
  await expect(choosePassword(club.visitor, { token: kept, password })).rejects.toThrow(/link/);
});

test("a new club's first steps are ticked off, and go once it has published its own game", async () => {
  const { db } = database;
  const { manager } = await makeClub(db);
  await db.user.deleteMany({ where: { role: "director" } });
  const none = { calendar: false, roster: false, directors: false, history: false };
  expect(await firstTasks(manager)).toEqual(none);

  await makeGame(db, { status: "published", importDigest: "old" });
  await db.member.create({ data: { name: "Named By An Import" } });
  expect(await firstTasks(manager)).toEqual({ ...none, history: true });

  const id = await makeGame(db);
  await inviteUser(manager, { name: "New Person", email, role: "director" });
  expect(await firstTasks(manager)).toEqual({
    calendar: true,
    roster: false,
    directors: true,
    history: true,
  });
  await db.game.update({ where: { id }, data: { status: "published" } });
  expect(await firstTasks(manager)).toBeNull();
  await db.game.update({ where: { id }, data: { importDigest: "new", date: "2026-11-09" } });
  expect(await firstTasks(manager)).toBeNull();
});

test("sign-in leads on only to one of the club's own pages", () => {
  for (const path of ["/me", "/manage/money?month=2026-11&view=list"])
    expect(ownPath(path)).toBe(path);
  for (const path of ["//example.com", "https://example.com", "/\\example.com", "/me?a=//b", "me"])
    expect(ownPath(path)).toBeNull();
});

test("a player can choose a password of their own, and a director must ask a manager", async () => {
  const club = await makeClub(database.db);
  await choosePassword(club.visitor, {
    token: tokenOf(await ownPasswordLink(club.player)),
    password,
  });
  const signIn = await signInWithPassword(club.visitor, { email: "player@example.com", password });
  expect(signIn.userId).toBe(club.player.actor.userId);
  await expect(ownPasswordLink(club.director)).rejects.toThrow(/Ask a manager/);
});

test.each(["none", "player"])(
  "a director made %s leaves coming games and series, not past ones",
  async (role) => {
    const { db } = database;
    const { manager, director } = await makeClub(db);
    const directorId = director.actor.userId;
    for (const status of ["scheduled", "playing", "cancelled", "finished"]) {
      await makeGame(db, { id: status, status, directorId });
    }
    const { time, title, formatId, kindId, venueId } = await db.game.findFirst();
    await db.series.create({
      data: { nextDate: "2027-01-04", time, title, formatId, kindId, venueId, directorId },
    });
    const promotion = {
      userId: directorId,
      role: "manager",
      base: roleVersion({ role: "director" }),
    };
    expect(await setRole(manager, promotion)).toEqual({ games: 0, series: 0 });
    expect(await setRole(manager, { userId: directorId, role })).toEqual({ games: 2, series: 1 });
    expect(await db.game.findMany({ where: { directorId } })).toMatchObject([{ id: "finished" }]);
    expect(await db.series.count({ where: { directorId } })).toBe(0);
    await expect(setRole(manager, promotion)).rejects.toMatchObject({ field: "role" });
  },
);
