import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { choosePassword } from "@/lib/club/people/users";
import { signInWithPassword } from "@/lib/club/people/sign-in";
import { createPostgresDatabase, freePort, onRealPostgres } from "../../support/postgres";
import { runTopboard, servedClub } from "../../support/served-club";

let postgres, club;

beforeAll(async () => {
  postgres = onRealPostgres ? await createPostgresDatabase() : undefined;
  club = await servedClub({ databaseUrl: postgres?.url });
});
afterAll(async () => {
  await postgres?.drop();
  club?.remove();
});

const topboard = (...words) =>
  runTopboard([...words, "--data", club.dataFolder], { DATABASE_URL: postgres?.url ?? "" });

test("a restore replaces a club only when told to, and backs it up first", async () => {
  const file = join(club.dataFolder, "copy.backup");
  expect(topboard("backup", file).stdout).toBe(`Backed up to ${file}\n`);
  await club.open(({ db }) => db.club.updateMany({ data: { name: "Renamed Club" } }));

  expect(topboard("restore", file)).toMatchObject({
    status: 1,
    stderr: "Renamed Club is already here: add --replace to restore over it.\n",
  });
  expect(topboard("restore", file, "--replace").stdout).toContain("Restored Test Club as of");
  const [safety] = readdirSync(join(club.dataFolder, "backups"));
  expect(
    topboard("restore", join(club.dataFolder, "backups", safety), "--replace").stdout,
  ).toContain("Restored Renamed Club as of");
});

test("a locked-out manager gets back in by the link that reset-manager prints", async () => {
  expect(topboard("reset-manager", "director@example.com").stderr).toBe(
    "Name one of the club's managers: manager@example.com.\n",
  );
  const [, token] = /\/welcome\/(\S+)/.exec(topboard("reset-manager").stdout);
  await club.open(async ({ db }) => {
    const visitor = { db, actor: { kind: "visitor" }, now: new Date() };
    const password = "seven no trump redoubled";
    await choosePassword(visitor, { token, password });
    const { userId } = await signInWithPassword(visitor, {
      email: "manager@example.com",
      password,
    });
    expect(await db.user.findUnique({ where: { id: userId } })).toMatchObject({ role: "manager" });
  });
});

test("a backup of a mistyped folder is refused, and makes no database there", () => {
  const folder = join(club.dataFolder, "typo");
  expect(runTopboard(["backup", "--data", folder]).stderr).toContain(`no club in ${folder}`);
  expect(existsSync(folder)).toBe(false);
});

test("an unreachable database stops the start in one line, without its password", async () => {
  const DATABASE_URL = `postgresql://club:hunter2@127.0.0.1:${await freePort()}/club`;
  const { status, stderr } = runTopboard(["serve", "--data", club.dataFolder], { DATABASE_URL });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^The database in DATABASE_URL cannot be reached: .*ECONNREFUSED.*\n$/);
  expect(stderr).not.toContain("hunter2");
});
