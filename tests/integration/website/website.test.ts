import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { getClub } from "@/lib/club/club";
import { versionOf } from "@/lib/club/edits";
import { loadGame } from "@/lib/club/games/state";
import { eraseMember } from "@/lib/club/members/erase";
import { mergeMembers } from "@/lib/club/members/merge";
import { askToBeErased } from "@/lib/club/members/privacy";
import { actorOf } from "@/lib/club/people/sign-in";
import { gameResults } from "@/lib/club/results/results";
import { removeGame } from "@/lib/club/schedule/games";
import { makeAnnouncement } from "@/lib/club/website/announcements";
import { chooseListing, offerDirectory, readDirectory } from "@/lib/club/website/directory";
import { eventMarkup } from "@/lib/club/website/event-markup";
import { openFile, uploadFile } from "@/lib/club/website/files";
import { addGameLink } from "@/lib/club/website/game-links";
import { findClubWithMenu } from "@/lib/club/website/menu";
import { currentNotices, postNotice, removeNotice } from "@/lib/club/website/notices";
import { listNews, readPost } from "@/lib/club/website/posts";
import { publicPages } from "@/lib/club/website/sitemap";
import { readWelcome, saveWelcome } from "@/lib/club/website/welcome";
import { movePage, removePost, savePost, writtenOf } from "@/lib/club/website/write-posts";
import { writeBackup } from "@/lib/db/backups/dump";
import { restoreBackup } from "@/lib/db/backups/restore";
import { makeClub, makeGame, NOW } from "@/tests/support/club";
import { useDatabase } from "@/tests/support/database";
import { removeFolder, scratchFolder } from "@/tests/support/server";

const database = useDatabase();
const PNG = readFileSync("public/demo/logo.png");
const PDF = readFileSync("public/demo/handout.pdf");

let db, manager, director, visitor, member, guest;
beforeEach(async () => {
  ({ db } = database);
  const club = await makeClub(db);
  ({ manager, director, visitor } = club);
  await db.member.createMany({
    data: [
      { id: "ada", name: "Ada O'Ash", email: "ada@example.com", phone: "773-555-0142" },
      { id: "bram", name: "Bram Birch", email: "bram@example.com" },
      { id: "gus", name: "Gus Guest", email: "gus@example.com", visitor: true },
    ],
  });
  const as = async (id) => {
    const user = await db.user.create({
      data: { email: `${id}@example.com`, name: id, role: "player", members: { connect: { id } } },
    });
    const actor = await actorOf(db, { userId: user.id, epoch: user.signInEpoch });
    return { ...club.player, actor };
  };
  [member, guest] = [await as("ada"), await as("gus")];
});

const later = (ctx, hours) => ({ ...ctx, now: new Date(NOW.getTime() + hours * 3_600_000) });
const upload = async (bytes = PNG, name = "logo.png") =>
  (await uploadFile(manager, { name, bytes })).id;
const page = (id, more = {}) =>
  savePost(manager, { id, kind: "page", title: id, body: "<p>Words</p>", ...more });
const menuOf = async (ctx) => (await findClubWithMenu(ctx)).menu.map(({ label }) => label);
const refusal = (promise) =>
  promise.then(
    () => "allowed",
    (error) => error.code,
  );

async function bytesOf(ctx, id) {
  const parts = [];
  for await (const part of (await openFile(ctx, id)).parts()) parts.push(part);
  return Buffer.concat(parts);
}

describe("a notice", () => {
  const snow = {
    id: "snow",
    text: "No game tonight: snow",
    date: "2026-11-02",
    until: "2026-11-02",
  };
  const showing = async (hours) =>
    (await currentNotices(later(visitor, hours))).map(({ id }) => id);

  test("shows from its first day to midnight on its last, by the club's clock", async () => {
    await postNotice(manager, snow);
    await postNotice(manager, { ...snow, id: "next", date: "2026-11-03", until: "2026-11-04" });
    expect([await showing(4.9), await showing(5), await showing(53)]).toEqual([
      ["snow"],
      ["next"],
      [],
    ]);
    await removeNotice(manager, { id: "snow" });
    expect(await showing(0)).toEqual([]);
  });

  test("sent twice is posted once and emailed once", async () => {
    for (let time = 0; time < 2; time++)
      expect(await postNotice(manager, { ...snow, audience: "members" })).toBe(2);
    expect(await showing(0)).toEqual(["snow"]);
    expect(await db.mail.findMany({ orderBy: { to: "asc" } })).toMatchObject([
      { to: "ada@example.com", body: "Monday, November 2: No game tonight: snow" },
      { to: "bram@example.com" },
    ]);
  });

  test("that could never show, or has nobody to go to, is refused whole", async () => {
    await expect(postNotice(manager, { ...snow, until: "2026-11-01" })).rejects.toThrow(
      "has passed",
    );
    await expect(postNotice(manager, { ...snow, date: "2026-11-09" })).rejects.toThrow(
      "before the first",
    );
    await expect(postNotice(manager, { ...snow, audience: "recent" })).rejects.toThrow("Nobody");
    expect(await db.notice.count()).toBe(0);
  });
});

describe("pages and news", () => {
  test("a club with none has no menu, and one with some reads it in a single query", async () => {
    expect(await menuOf(visitor)).toEqual([]);
    for (const id of ["One", "Two", "Three"]) await page(id);
    await page("news", { kind: "news" });
    for (let time = 0; time < 2; time++) await movePage(manager, { id: "Three", before: "Two" });
    const query = vi.spyOn(database.pool, "query");
    expect(await menuOf(member)).toEqual(["News", "One", "Three", "Two"]);
    expect(query).toHaveBeenCalledTimes(1);
    query.mockRestore();
  });

  test("a page keeps its address when it is renamed, and a namesake gets another", async () => {
    expect((await page("a", { title: "About us" })).path).toBe("/pages/about-us");
    expect((await page("b", { title: "About us!" })).path).toBe("/pages/about-us-2");
    expect((await page("a", { title: "History" })).path).toBe("/pages/about-us");
    expect(await refusal(readPost(visitor, { slug: "\0" }))).toBe("not-found");
  });

  test("two editors keep each other's changes, unless both changed the same thing", async () => {
    await page("a", { body: "<p>Old<br>words</p>" });
    const old = await readPost(manager, { id: "a" });
    const edit = (more) => savePost(manager, { ...old, base: versionOf(writtenOf(old)), ...more });
    await edit({ membersOnly: true });
    await edit({ body: "<p>New</p>" });
    expect(await readPost(manager, { id: "a" })).toMatchObject({
      body: "<p>New</p>",
      membersOnly: true,
    });
    expect(await refusal(edit({ body: "<p>Other</p>" }))).toBe("conflict");
    await removePost(manager, { id: "a" });
    await expect(edit({})).rejects.toThrow("Someone removed this");
  });

  test("an empty one, or one whose picture is gone, is refused", async () => {
    await expect(page("a", { body: "<p> </p><script>x</script>" })).rejects.toThrow(
      "Write something",
    );
    await expect(page("a", { body: '<img src="/files/gone">' })).rejects.toThrow(
      "no longer on the website",
    );
  });

  test("an announcement goes to the website, or to email as well with a link back", async () => {
    const words = { audience: "everyone", subject: "Party", body: "Bring <cake>\r\n\r\nAt six" };
    await makeAnnouncement(manager, { ...words, batch: "quiet", where: "website" });
    expect(await db.mail.count()).toBe(0);
    await makeAnnouncement(later(manager, 1), { ...words, batch: "loud", where: "both" });
    const { posts, hasMore } = await listNews(visitor, 1);
    expect([posts[0].body, hasMore]).toEqual(["<p>Bring &lt;cake&gt;</p><p>At six</p>", true]);
    expect(await db.mail.findMany()).toMatchObject(
      Array(3).fill({ subject: "Party", body: "Bring <cake>\n\nAt six", path: "/news/loud" }),
    );
  });
});

describe("for members only", () => {
  test("a page, its file and its title are kept from the public and from a visitor who signs in", async () => {
    const fileId = await upload(PDF);
    const body = `<p><a href="/files/${fileId}">Minutes</a></p>`;
    await page("Board", { body, membersOnly: true });
    await page("secret", { kind: "news", membersOnly: true });
    const seen = async (ctx) => [
      await refusal(readPost(ctx, { slug: "board" })),
      await refusal(openFile(ctx, fileId)),
      (await listNews(ctx, 5)).posts.length,
      await menuOf(ctx),
    ];
    expect(await seen(visitor)).toEqual([
      "unauthenticated",
      "unauthenticated",
      0,
      ["News", "For members"],
    ]);
    expect(await seen(guest)).toEqual(["forbidden", "forbidden", 0, ["News"]]);
    for (const ctx of [member, director]) {
      expect(await seen(ctx)).toEqual(["allowed", "allowed", 1, ["News", "Board"]]);
    }
    expect(JSON.stringify(await publicPages(visitor))).not.toMatch(/board|news/);

    expect((await openFile(member, fileId)).isPublic).toBe(false);
    await page("Board", { body });
    expect((await openFile(visitor, fileId)).isPublic).toBe(true);
    expect(await publicPages(visitor)).toContainEqual({ path: "/pages/board", changed: NOW });
  });

  test("news is not emailed to a group with visitors in it", async () => {
    const news = page("a", { kind: "news", membersOnly: true, audience: "everyone" });
    await expect(news).rejects.toThrow("may include visitors");
  });

  test("the directory shows just what each member chose", async () => {
    expect(await refusal(readDirectory(member))).toBe("not-found");
    await offerDirectory(manager, { directory: true });
    expect(await readDirectory(member)).toEqual([]);
    await chooseListing(member, { memberId: "ada", directoryPhone: "on" });
    await chooseListing(guest, { memberId: "gus", directoryEmail: "on" });
    expect(await refusal(chooseListing(member, { memberId: "bram", directoryEmail: "on" }))).toBe(
      "forbidden",
    );
    expect(await readDirectory(member)).toEqual([
      { id: "ada", name: "Ada O'Ash", email: null, phone: "773-555-0142" },
    ]);
    expect(await refusal(readDirectory(guest))).toBe("forbidden");
    await askToBeErased(member, { memberId: "ada", on: true });
    expect(await readDirectory(member)).toEqual([]);
  });

  test("a page left open does not list a phone number that was taken out since", async () => {
    await offerDirectory(manager, { directory: true });
    const shown = { directoryEmail: false, directoryPhone: true };
    await chooseListing(member, { memberId: "ada", ...shown });
    await chooseListing(manager, { memberId: "ada" });
    const edit = { memberId: "ada", ...shown, directoryEmail: true, base: versionOf(shown) };
    await chooseListing(member, edit);
    expect(await readDirectory(member)).toMatchObject([{ email: "ada@example.com", phone: null }]);
  });

  test("a merge lists no contact that was not listed before", async () => {
    await offerDirectory(manager, { directory: true });
    await chooseListing(member, { memberId: "ada", directoryPhone: true, directoryEmail: true });
    await mergeMembers(manager, { keptId: "bram", duplicateId: "ada" });
    expect(await readDirectory(manager)).toEqual([
      { id: "bram", name: "Bram Birch", email: null, phone: "773-555-0142" },
    ]);
  });
});

describe("a file", () => {
  test("is judged and named by its content", async () => {
    expect(await uploadFile(manager, { name: "Été.html", bytes: PNG })).toMatchObject({
      name: "Été.png",
      type: "image/png",
    });
    const svg = '<svg xmlns="http://www.w3.org/2000/svg"/>';
    for (const text of [svg, `<?xml version="1.0"?>${svg}`, "<!doctype html><p>%PDF-1.4"]) {
      await expect(upload(Buffer.from(text), "photo.jpg")).rejects.toThrow("not a picture");
    }
    await expect(upload(Buffer.alloc(0))).rejects.toThrow("empty");
    await expect(upload(Buffer.concat([PDF], 10 * 2 ** 20 + 1))).rejects.toThrow("limit of 10 MB");
    await expect(saveWelcome(manager, { logoId: await upload(PDF) })).rejects.toThrow("not a PDF");
  });

  test("is refused once all of them would pass 200 MB", async () => {
    const size = 200 * 2 ** 20 - 100;
    await db.webFile.create({ data: { id: "all", name: "", type: "", size, createdAt: NOW } });
    await expect(upload()).rejects.toThrow("limit of 200 MB");
  });

  test("that nothing uses is closed at once, and dropped after two days", async () => {
    const [logoId, unused] = [await upload(), await upload()];
    expect(await refusal(openFile(director, unused))).toBe("not-found");
    await saveWelcome(later(manager, 47), { logoId });
    expect(await refusal(openFile(manager, unused))).toBe("allowed");
    await saveWelcome(later(manager, 49), { logoId });
    expect(await db.webFile.findMany()).toMatchObject([{ id: logoId }]);
    expect(await bytesOf(visitor, logoId)).toEqual(PNG);
  });

  test("comes back from a backup byte for byte", async () => {
    const bytes = Buffer.concat([PDF, randomBytes(300_000)]);
    const fileId = await upload(bytes);
    await page("a", { body: `<p><a href="/files/${fileId}">Read</a></p>` });
    const folder = scratchFolder();
    await writeBackup(database.pool, join(folder, "club.backup"), NOW);
    await removePost(later(manager, 49), { id: "a" });
    expect(await db.webFilePart.count()).toBe(0);
    await restoreBackup(database.pool, join(folder, "club.backup"));
    removeFolder(folder);
    expect((await bytesOf(visitor, fileId)).equals(bytes)).toBe(true);
  });
});

describe("a game", () => {
  test("carries links and files, which go when it does", async () => {
    const gameId = await makeGame(db);
    const fileId = await upload(PDF, "Lesson_notes.pdf");
    for (let time = 0; time < 2; time++) await addGameLink(manager, { id: "a", gameId, fileId });
    await addGameLink(later(manager, 1), { id: "b", gameId, url: "example.org/map", label: "Map" });
    await expect(addGameLink(manager, { id: "c", gameId, url: "javascript:x" })).rejects.toThrow(
      "web address",
    );
    await expect(addGameLink(manager, { id: "c", gameId })).rejects.toThrow("Choose a file");
    expect((await gameResults(visitor, gameId)).links).toMatchObject([
      { label: "Lesson notes", fileId },
      { label: "Map", url: "https://example.org/map" },
    ]);
    expect(await bytesOf(visitor, fileId)).toEqual(PDF);
    await removeGame(manager, { gameId });
    expect(await refusal(openFile(visitor, fileId))).toBe("not-found");
  });

  test("is an event at the club's own time, whatever its title says", async () => {
    const title = "</script><b>Pairs";
    const game = await loadGame(db, await makeGame(db, { id: "g", title, visitorFee: 1250 }));
    const markup = (more) =>
      getClub({ db }).then((club) =>
        eventMarkup({ ...game, ...more }, club, "https://club.example"),
      );
    expect(await markup({})).not.toContain("<");
    expect(JSON.parse(await markup({}))).toMatchObject({
      "@type": "Event",
      name: title,
      url: "https://club.example/games/g",
      startDate: "2026-11-02T18:20:00-06:00",
      location: { name: "Test Hall", address: "1 Example Street" },
      offers: { price: "12.50", priceCurrency: "USD" },
    });
    expect(JSON.parse(await markup({ date: "2026-07-06", status: "cancelled" }))).toMatchObject({
      startDate: "2026-07-06T18:20:00-05:00",
      eventStatus: "https://schema.org/EventCancelled",
    });
  });
});

test("erasing a member takes them off the website", async () => {
  const contact = {
    contactName: "Ada O'Ash",
    contactEmail: "ada@example.com",
    contactPhone: "773-555-0142",
  };
  await saveWelcome(manager, { ...contact, welcome: "Ask for Ada O'Ash." });
  await page("a", {
    kind: "news",
    title: "Ada O'Ash wins",
    body: '<p>Write to <a href="mailto:ada@example.com">Ada&nbsp;O\'Ash</a>.</p>',
  });
  await postNotice(manager, {
    id: "n",
    text: "Call Ada O'Ash",
    date: "2026-11-02",
    until: "2026-11-02",
  });
  await eraseMember(manager, { memberId: "ada" });
  const left = [
    await readWelcome(visitor),
    await listNews(visitor, 1),
    await currentNotices(visitor),
  ];
  expect(JSON.stringify(left)).not.toMatch(/ada|0142/i);
  expect(left[1].posts[0].title).toBe("(erased) wins");
});
