import { randomUUID } from "node:crypto";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { saveCallEvent } from "@/lib/club/calls/save-event";
import { sendAnnouncement } from "@/lib/club/email/announce";
import { runMail } from "@/lib/club/email/job";
import {
  isMailGoing,
  passOnSignInLink,
  readOutbox,
  retryAllMail,
  retryMail,
} from "@/lib/club/email/outbox";
import { ownPath, requestSignInLink } from "@/lib/club/email/sign-in-link";
import { setEmailChoiceByLink } from "@/lib/club/email/unsubscribe";
import { changePlan } from "@/lib/club/games/plans";
import { loadState } from "@/lib/club/games/state";
import { actorOf, signInWithLink } from "@/lib/club/people/sign-in";
import { publishGame } from "@/lib/club/results/publish";
import { later, makeMembers } from "@/tests/support/bookings";
import { enter, makeClub, startGame } from "@/tests/support/club";
import { useDatabase } from "@/tests/support/database";
import { startSmtp } from "@/tests/support/smtp";
import { CONDUCT } from "../calls/game";

const database = useDatabase();
let db, manager, director, visitor, smtp, server;
beforeEach(async () => {
  ({ db } = database);
  ({ manager, director, visitor } = await makeClub(db));
  await makeMembers(db, ["Ann", "Bob"]);
  smtp = await startSmtp();
  server = { url: smtp.url, from: "club@example.com", origin: "https://club.example" };
});
afterEach(() => smtp.stop());

const send = (minutes = 0, via = server) => runMail(later(visitor, minutes), via);
const announce = (fields = {}) =>
  sendAnnouncement(manager, {
    batch: "one",
    audience: "members",
    subject: "News",
    body: "Café night",
    ...fields,
  });
const reached = () => smtp.received.flatMap(({ to }) => to).sort();
const mailFor = (name) => db.mail.findFirst({ where: { to: `${name}@example.com` } });
const tokenIn = (text, page) => new RegExp(`/${page}/([\\w-]+)`).exec(text)[1];

describe("the outbox", () => {
  test("finishes an announcement that a crash cut short, with no second copies", async () => {
    const data = Array.from({ length: 250 }, (_, n) => ({ name: "Al", email: `${n}@example.com` }));
    await db.member.createMany({ data });
    let writes = 0;
    const write = (...query) =>
      writes++ === 1 ? Promise.reject(new Error("killed")) : db.$executeRaw(...query);
    const dying = new Proxy(db, { get: (_, name) => (name === "$executeRaw" ? write : db[name]) });
    const message = { batch: "one", audience: "members", subject: "News", body: "Come." };
    await expect(sendAnnouncement({ ...manager, db: dying }, message)).rejects.toThrow("killed");
    expect(await db.mail.count()).toBe(201);

    await runMail(visitor);
    const queued = await db.mail.findMany({ where: { body: "Come.", audience: null } });
    expect(new Set(queued.map(({ to }) => to)).size).toBe(252);
    expect(await db.mail.count()).toBe(252);
  });

  test("sends each address one copy, even after a double tap", async () => {
    await db.member.createMany({
      data: [
        { name: "Ann's spouse", email: "ann@example.com" },
        { name: "No email" },
        { name: "Guest", email: "guest@example.com", visitor: true },
      ],
    });
    expect([await announce(), await announce()]).toEqual([2, 2]);
    await send();
    await send(60);
    expect(reached()).toEqual(["ann@example.com", "bob@example.com"]);
    expect(smtp.received[0].head).toContain("From: Test Club <club@example.com>");
    expect(smtp.received[0].text).toContain("Café night");
  });

  test("is shared by four servers without a message going twice", async () => {
    await makeMembers(
      db,
      Array.from({ length: 28 }, (_, index) => `M${index}`),
    );
    await announce();
    await Promise.all([send(), send(), send(), send()]);
    expect([reached().length, new Set(reached()).size]).toEqual([30, 30]);
  });

  test("tries a busy mailbox again after a wait, and gives up on one that does not exist", async () => {
    smtp.refusals.set("ann@example.com", "451 Busy").set("bob@example.com", "550 No such user");
    await announce();
    await send();
    smtp.refusals.clear();
    await send(0.5);
    expect(reached()).toEqual([]);
    await send(1);
    expect(reached()).toEqual(["ann@example.com"]);
    const failed = await mailFor("bob");
    expect(failed).toMatchObject({ status: "failed", problem: expect.stringContaining("550") });
    await retryMail(manager, { mailId: failed.id });
    await send(2);
    expect(reached()).toEqual(["ann@example.com", "bob@example.com"]);
  });

  test("loses nothing while the mail server refuses the club's password", async () => {
    await announce();
    await send(0, { ...server, url: smtp.url.replace("secret", "mistyped") });
    expect(await db.mail.count({ where: { status: "waiting" } })).toBe(2);
    await send(1);
    expect(reached()).toHaveLength(2);
  });

  test("does not resend what a server was sending when it died", async () => {
    await announce();
    await db.mail.updateMany({ where: { to: "ann@example.com" }, data: { status: "sending" } });
    await send(20);
    expect(reached()).toEqual(["bob@example.com"]);
    expect(await mailFor("ann")).toMatchObject({ status: "failed" });
  });

  test("can be read with no mail server, and never releases a stale backlog", async () => {
    await announce();
    await runMail(visitor);
    expect((await readOutbox(manager)).mail[0]).toMatchObject({
      status: "waiting",
      body: "Café night",
    });
    await send(4 * 24 * 60);
    expect(reached()).toEqual([]);
    expect((await readOutbox(manager)).counts).toEqual({ dropped: 2 });
  });

  test("sends nothing from the demo", async () => {
    await db.club.update({ where: { id: 1 }, data: { demo: true } });
    await announce();
    await send();
    expect(reached()).toEqual([]);
  });

  test("keeps a line break in a subject from starting a header", async () => {
    await announce({ subject: "News\r\nBcc: other@example.com" });
    await send();
    expect(smtp.received[0].head).toContain("\r\nSubject: News Bcc: other@example.com\r\n");
  });

  test("is the manager's alone", async () => {
    for (const use of [readOutbox, retryMail, retryAllMail, passOnSignInLink, sendAnnouncement]) {
      await expect(use(director, {})).rejects.toMatchObject({ code: "forbidden" });
    }
  });
});

describe("when the mail server refuses the club", () => {
  const QUOTA = "550 5.4.5 Daily user sending limit exceeded";
  const outbox = (minutes = 0) => readOutbox(later(manager, minutes));

  test.each([
    ["DATA", QUOTA, "as much as its mail provider allows"],
    ["MAIL FROM", "553 5.7.1 Not your address", "MAIL_FROM"],
    ["RCPT TO", "554 5.7.1 <ann@example.com>: Relay access denied", "will not pass on"],
  ])("at %s with %s, nothing fails and the outbox says why", async (step, reply, advice) => {
    smtp.refusals.set(step, reply);
    await announce();
    await send();
    const { counts, pause, stuck } = await outbox();
    expect([counts, stuck]).toEqual([{ waiting: 2 }, 2]);
    expect(pause.advice).toContain(advice);
    expect(pause.reply).toBe(reply.replace("ann@example.com", "…"));
    smtp.refusals.clear();
    await send(1);
    expect(await outbox(1)).toMatchObject({ counts: { sent: 2 }, pause: null, stuck: 0 });
  });

  test("the whole outbox waits, longer each time, but a sign-in link gets its try", async () => {
    await makeMembers(db, ["Cy", "Di", "Ed", "Flo"]);
    smtp.refusals.set("DATA", QUOTA);
    await announce();
    const triedAt = [];
    for (const minute of [0, 0.9, 1, 5, 6, 20, 21, 80, 81, 140]) {
      await send(minute);
      if (smtp.logins.splice(0).length > 0) triedAt.push(minute);
    }
    expect(triedAt).toEqual([0, 1, 6, 21, 81]);
    smtp.refusals.clear();
    await requestSignInLink(later(visitor, 140), { email: "ann@example.com" });
    await send(140);
    expect(reached()).toHaveLength(7);
  });

  test("over one message alone, the others still go", async () => {
    await announce();
    smtp.refusals.set("ann@example.com", "550 5.7.1 Not allowed");
    await db.mail.updateMany({ where: { to: "ann@example.com" }, data: { id: "0-first" } });
    await send();
    await send(1);
    expect(reached()).toEqual(["bob@example.com"]);
    await send(6);
    expect((await outbox(6)).pause.until).toEqual(later(manager, 21).now);
    await announce({ batch: "two" });
    smtp.refusals.clear();
    await send(7);
    expect(reached()).toHaveLength(3);
  });

  test("Try all again sends at once all but what is stale or may have arrived", async () => {
    await makeMembers(db, ["Cy", "Di", "Ed"]);
    await announce();
    const set = (name, data) => db.mail.updateMany({ where: { to: `${name}@example.com` }, data });
    await set("cy", { status: "failed", problem: QUOTA });
    await set("di", { status: "failed", problem: QUOTA, expiresAt: manager.now });
    await set("ed", { status: "sending" });
    smtp.refusals.set("DATA", QUOTA);
    await send(20);
    smtp.refusals.clear();
    expect([(await outbox(20)).stuck, await retryAllMail(later(manager, 20))]).toEqual([3, 3]);
    expect(await isMailGoing(later(manager, 20))).toBe(true);
    await send(20);
    expect(await isMailGoing(later(manager, 20))).toBe(false);
    expect(reached()).toEqual(["ann@example.com", "bob@example.com", "cy@example.com"]);
    expect(await retryAllMail(later(manager, 20))).toBe(0);
  });
});

describe("the club's mail password", () => {
  async function sendThrough(options, rewrite = (url) => url) {
    await smtp.stop();
    smtp = await startSmtp(options);
    await announce();
    await send(0, { ...server, url: rewrite(smtp.url) });
    return (await readOutbox(manager)).pause?.advice;
  }

  test.each(["starttls", "implicit"])(
    "goes over TLS (%s), with a percent sign in it",
    async (tls) => {
      await sendThrough({ tls, password: "50%off" });
      expect([smtp.logins, reached().length]).toEqual([[true], 2]);
    },
  );

  test("is kept from a server with no TLS, where TLS is required", async () => {
    const advice = await sendThrough({ tls: "none" }, (url) => `${url}&requireTLS=true`);
    expect([smtp.logins, advice]).toEqual([[], expect.stringContaining("no encrypted")]);
  });

  test("is kept from a server whose certificate is not trusted", async () => {
    const advice = await sendThrough({}, (url) => url.split("?")[0]);
    expect([smtp.logins, advice]).toEqual([[], expect.stringContaining("certificate")]);
  });

  test("is named as the cause when it is wrong", async () => {
    expect(await sendThrough({}, (url) => url.replace("secret", "typo"))).toContain("app password");
  });
});

test("one-click unsubscribing is offered only with an HTTPS link", async () => {
  await announce();
  await send();
  await announce({ batch: "two" });
  await send(0, { ...server, origin: "http://club.example" });
  const offers = (header) => smtp.received.map(({ head }) => head.includes(header));
  expect(offers("List-Unsubscribe-Post: List-Unsubscribe=One-Click")).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(offers("List-Unsubscribe: <http")).toEqual([true, true, true, true]);
});

test("unsubscribing stops all mail to the address, queued mail too, but not sign-in links", async () => {
  await db.member.update({ where: { id: "Bob" }, data: { email: "ann@example.com" } });
  await announce();
  await send();
  const [{ head, text }] = smtp.received.splice(0);
  const token = tokenIn(text, "unsubscribe");
  expect(head).toContain(`List-Unsubscribe: <https://club.example/unsubscribe/${token}/now>`);

  await announce({ batch: "two" });
  await setEmailChoiceByLink(visitor, { token, unsubscribed: true });
  await requestSignInLink(visitor, { email: "ann@example.com" });
  await send();
  expect(smtp.received).toMatchObject([{ head: expect.stringContaining("Subject: Sign in") }]);
  expect(await db.member.count({ where: { unsubscribed: true } })).toBe(2);
});

describe("a sign-in link", () => {
  test("signs in a couple who had no account, once, and is never in the outbox", async () => {
    await db.member.update({ where: { id: "Bob" }, data: { email: "ann@example.com" } });
    await requestSignInLink(visitor, { email: " Ann@Example.com ", next: "/me/book/abc" });
    await send();
    const token = tokenIn(smtp.received[0].text, "sign-in");
    expect(smtp.received[0].text).toContain(
      `https://club.example/sign-in/${token}?next=/me/book/abc`,
    );
    expect(JSON.stringify(await db.mail.findMany())).not.toContain(token);

    await expect(signInWithLink(later(visitor, 61), { token })).rejects.toThrow("expired");
    const actor = await actorOf(db, await signInWithLink(visitor, { token }));
    expect([actor.role, actor.memberIds.sort()]).toEqual(["player", ["Ann", "Bob"]]);
    await expect(signInWithLink(visitor, { token })).rejects.toThrow("has been used");
  });

  test.each([0, 1])("sent twice, works from copy %i, and then from neither", async (opened) => {
    smtp.refusals.set("after keeping it", "451 4.3.0 Try later");
    await requestSignInLink(visitor, { email: "ann@example.com" });
    await send();
    smtp.refusals.clear();
    await send(1);
    const tokens = smtp.received.map(({ text }) => tokenIn(text, "sign-in"));
    expect(tokens).toHaveLength(2);
    await signInWithLink(visitor, { token: tokens[opened] });
    for (const token of tokens)
      await expect(signInWithLink(visitor, { token })).rejects.toThrow("has been used");
  });

  test("is not sent to a stranger, or to someone whose access was taken away", async () => {
    await db.user.create({ data: { email: "bob@example.com", name: "Bob", role: null } });
    await requestSignInLink(visitor, { email: "stranger@example.com" });
    await requestSignInLink(visitor, { email: "bob@example.com" });
    expect(await db.mail.count()).toBe(0);
  });

  test("cannot be asked for without end", async () => {
    const ask = () => requestSignInLink(visitor, { email: "ann@example.com" });
    for (let tries = 0; tries < 3; tries++) await ask();
    await expect(ask()).rejects.toMatchObject({ code: "rate-limited" });
  });

  test("can be passed on by the manager for a player, never for a director or a manager", async () => {
    for (const name of ["ann", "director", "manager"])
      await requestSignInLink(visitor, { email: `${name}@example.com` });
    const passOn = async (name) => passOnSignInLink(manager, { mailId: (await mailFor(name)).id });
    expect((await readOutbox(manager)).mail.filter((mail) => mail.canPassOn)).toMatchObject([
      { to: "ann@example.com" },
    ]);
    for (const name of ["director", "manager"])
      await expect(passOn(name)).rejects.toMatchObject({ code: "forbidden" });
    const signIn = await signInWithLink(visitor, {
      token: tokenIn(await passOn("ann"), "sign-in"),
    });
    expect(await actorOf(db, signIn)).toMatchObject({ memberIds: ["Ann"] });
  });

  test("leads only to the club's own pages", () => {
    const paths = ["/me", "//other.example", "https://other.example", "/\\other.example"];
    expect(paths.map(ownPath)).toEqual(["/me", null, null, null]);
  });
});

describe("results", () => {
  /** Ann and Bob sit North-South at one of three tables, and alone make a slam on every board. */
  async function publish(fields = {}) {
    const gameId = await startGame(director, fields);
    const { seatings } = (await loadState(db, gameId)).plan;
    const ours = seatings[0].ns;
    const players = ["Ann", "Bob"].map((name) => ({ memberId: name, name }));
    await changePlan(director, gameId, "Named a pair", ({ plan }) => ({
      ...plan,
      contestants: plan.contestants.map((pair) => (pair.id === ours ? { ...pair, players } : pair)),
    }));
    for (const { id, ns } of seatings)
      await enter(director, gameId, id, ns === ours ? "6SN=" : "4SN=");
    await publishGame(director, gameId);
    return { gameId, seatingId: seatings[0].id };
  }

  test("reach each player once, and a run of corrections makes one more message", async () => {
    const { gameId, seatingId } = await publish();
    await Promise.all([send(), send()]);
    expect(reached()).toEqual(["ann@example.com", "bob@example.com"]);
    expect(smtp.received.splice(0)[0].text).toContain(
      "you finished 1st of 3 North-South with 100.00%",
    );

    await enter(later(director, 10), gameId, seatingId, "4SN=");
    await send(11);
    await enter(later(director, 12), gameId, seatingId, "4SN-1");
    await send(20);
    await send(30);
    expect(reached()).toEqual(["ann@example.com", "bob@example.com"]);
    // Five tops and a bottom.
    expect(smtp.received[0].text).toMatch(
      /finished 1st of 3 North-South with 83\.33%[^]*you were 1st .* 100\.00%/,
    );
  });

  test("a disqualified pair is told once that its place is gone", async () => {
    const { gameId, seatingId } = await publish();
    await send();
    smtp.received.splice(0);
    const facts = { ...CONDUCT, action: "disqualify", approved: true };
    const call = { id: randomUUID(), callId: randomUUID(), action: "rule", seatingId, facts };
    await saveCallEvent(director, gameId, call);
    await send(20);
    await enter(later(director, 21), gameId, seatingId, "6SN+1");
    await send(40);
    expect(reached()).toEqual(["ann@example.com", "bob@example.com"]);
    expect(smtp.received[0].text).toMatch(/no longer have a place[^]*you were 1st of 3/);
    expect(smtp.received[0].text).not.toContain("Shouted");
  });

  test("a correction that leaves a player's finish alone is not mailed to them", async () => {
    const { gameId, seatingId } = await publish();
    await send();
    await enter(director, gameId, seatingId, "6SN+1");
    await send(20);
    expect(await db.publication.count()).toBe(2);
    expect(reached()).toHaveLength(2);
  });

  test.each([{ importDigest: "abc" }, { date: "2026-09-07" }])(
    "history (%j) is never mailed, corrected or not",
    async (fields) => {
      const { gameId, seatingId } = await publish(fields);
      await send();
      await enter(director, gameId, seatingId, "4SN-1");
      await send(20);
      expect([await db.placing.count(), await db.mail.count()]).toEqual([2, 0]);
    },
  );
});
