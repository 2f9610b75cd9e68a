import { readdirSync } from "node:fs";
import { join } from "node:path";
import { SMTPServer } from "smtp-server";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { queueMail, sendSoon } from "@/lib/club/outbox/queue";
import { startSending } from "@/lib/db/relay";
import { createPostgresDatabase, freePort, onRealPostgres } from "../../support/postgres";
import { correction, PLAYER, publishFlatGame } from "../../support/published-game";
import { runTopboard, servedClub } from "../../support/served-club";

const PATIENTLY = { timeout: 30_000, interval: 100 };

describe.skipIf(!onRealPostgres)("two servers on one PostgreSQL", () => {
  let postgres, club, first, second;
  let latest;
  const delivered = [];
  const mailServer = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onData(message, { envelope }, done) {
      delivered.push(envelope.rcptTo[0].address);
      message.resume().once("end", () => done());
    },
  });

  beforeAll(async () => {
    postgres = await createPostgresDatabase();
    club = await servedClub({ databaseUrl: postgres.url, prepare: publishFlatGame });
    const port = await freePort();
    mailServer.listen(port, "127.0.0.1");
    const mail = { SMTP_URL: `smtp://127.0.0.1:${port}`, MAIL_FROM: "club@example.com" };
    [first, second] = await Promise.all([club.serve(mail), club.serve(mail)]);
  });
  afterAll(async () => {
    await Promise.all([first?.stop(), second?.stop()]);
    mailServer.close();
    await postgres?.drop();
    club?.remove();
  });

  async function correct(server, score) {
    const body = correction(club, score, latest);
    const response = await club.post(`${server.url}/api/v1/games/${club.gameId}/entries`, body);
    if (response.ok) latest = body.id;
    return response;
  }
  const read = async (server, path = "") =>
    (await fetch(`${server.url}/games/${club.gameId}${path}`)).text();

  /** Gathers the game versions that a server's live stream tells of. */
  async function watch(server) {
    const abort = new AbortController();
    const { body } = await fetch(`${server.url}/api/v1/games/${club.gameId}/live`, {
      headers: { accept: "text/event-stream" },
      signal: abort.signal,
    });
    let text = "";
    const sink = new WritableStream({ write: (chunk) => void (text += Buffer.from(chunk)) });
    body.pipeTo(sink).catch(() => {});
    const version = () => Number([...text.matchAll(/"version":(\d+)/g)].at(-1)?.[1]);
    await vi.waitUntil(version, PATIENTLY);
    return { version, close: () => abort.abort() };
  }

  test("a due backup is made by only one of them", async () => {
    const backups = () =>
      [first, second].flatMap((server) => server.log().match(/"backed up"/g) ?? []);
    await vi.waitUntil(() => backups().length, PATIENTLY);
    await club.open(({ db }) =>
      vi.waitUntil(
        () => db.jobRun.count({ where: { name: "backup", leasedUntil: null } }),
        PATIENTLY,
      ),
    );
    expect(backups()).toHaveLength(1);
    expect(readdirSync(join(club.dataFolder, "backups"))).toHaveLength(1);
  });

  test("each email is sent once, though both are woken to send it", async () => {
    const addresses = Array.from({ length: 10 }, (_, n) => `reader${n}@example.com`);
    await club.open(async ({ db, pool }) => {
      const data = addresses.map((email) => ({ name: "A Reader", email }));
      const readers = await db.member.createManyAndReturn({ data });
      await queueMail(db, new Date(), readers, { kind: "announcement", subject: "Hi", body: "Hi" });
      const stopSending = startSending(pool);
      sendSoon();
      await stopSending();
      await expect.poll(() => db.mail.count({ where: { status: "sent" } }), PATIENTLY).toBe(10);
    });
    expect(delivered.sort()).toEqual(addresses);
  });

  test("a write through one reaches a screen that is watching the other", async () => {
    const screen = await watch(second);
    const before = screen.version();
    await correct(first, 420);
    await expect.poll(screen.version, PATIENTLY).toBe(before + 1);
    screen.close();
  });

  test("a correction through one shows on the other's very next request", async () => {
    for (const score of [450, 480, 510, 980]) {
      await read(second, "/boards/1");
      expect((await correct(first, score)).status).toBe(200);
      expect(await read(second, "/boards/1")).toMatch(new RegExp(`>\\+?${score}<`));
    }
  });

  test("a hidden name leaves both at once, even if the notification is lost", async () => {
    await club.open(async ({ db }) => {
      for (const server of [first, second]) expect(await read(server)).toContain(PLAYER.name);
      await db.member.update({ where: { id: PLAYER.id }, data: { hidden: true } });
      for (const server of [first, second]) expect(await read(server)).not.toContain(PLAYER.name);
    });
  });

  test("without the database they report errors, and carry on when it is back", async () => {
    const screen = await watch(second);
    const before = screen.version();
    await postgres.allowConnections(false);
    await postgres.cutConnections();
    expect((await correct(first, 400)).status).toBe(500);
    expect((await fetch(`${second.url}/api/health`)).status).toBe(503);

    await postgres.allowConnections(true);
    expect((await correct(first, 400)).status).toBe(200);
    await expect.poll(screen.version, PATIENTLY).toBe(before + 1);
    screen.close();
    for (const line of first.log().trim().split("\n")) expect(JSON.parse(line).level).toBeDefined();
  });

  test("a restore is refused while they run", () => {
    const folder = join(club.dataFolder, "backups");
    const { stderr } = runTopboard(
      ["restore", join(folder, readdirSync(folder)[0]), "--replace", "--data", club.dataFolder],
      { DATABASE_URL: postgres.url },
    );
    expect(stderr).toBe("Topboard is running on this database: stop every server first.\n");
  });
});
