import fs from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { storeBackup } from "@/lib/db/backups/folder";
import { EMBEDDED_MAJOR, findCover } from "@/lib/db/major-upgrade";
import { readConfig } from "@/lib/server/config";
import { openClub } from "@/lib/server/open-club";
import { version } from "@/package.json";
import { NOW } from "../../support/club";
import { useClubOnDisk } from "../../support/club-on-disk";

const club = useClubOnDisk();
let config;

beforeEach(() => void (config = readConfig({ data: club.dataFolder }, {})));

const OLD = EMBEDDED_MAJOR - 1;
const inData = (path) => join(club.dataFolder, path);
const start = () => openClub(config, () => {});
const setMajor = (major) => fs.writeFileSync(inData("db/PG_VERSION"), `${major}\n`);
const rename = (db, name) => db.club.updateMany({ data: { name } });

test("a cleanly stopped club moves by itself, with its last write, and the old folder is kept", async () => {
  expect(Number(fs.readFileSync(inData("db/PG_VERSION"), "utf8"))).toBe(EMBEDDED_MAJOR);
  const before = await start();
  await rename(before.db, "The last write");
  await before.closeAfterBackup();
  setMajor(OLD);

  const after = await start();
  expect(await after.db.club.findMany()).toMatchObject([{ name: "The last write" }]);
  expect(await after.db.game.findMany()).toMatchObject([{ id: club.gameId }]);
  await after.close();
  expect(fs.readFileSync(inData(`db.postgres-${OLD}/PG_VERSION`), "utf8")).toBe(`${OLD}\n`);

  // As if the power had gone between the two renamings.
  fs.renameSync(inData("db"), inData("db.rebuilt"));
  const resumed = await start();
  expect(await resumed.db.club.count().finally(resumed.close)).toBe(1);
});

test("otherwise it is refused and left alone, and the release that opens it is named", async () => {
  const refusal = async (major) => {
    setMajor(major);
    const error = await start().catch((thrown) => thrown);
    expect(error.message).toContain(`Topboard ${version}`);
    expect(fs.readdirSync(club.dataFolder).filter((name) => /postgres|rebuilt/.test(name))).toEqual(
      [],
    );
    setMajor(EMBEDDED_MAJOR);
    return error.message;
  };
  await (await start()).closeAfterBackup();
  expect(await refusal(EMBEDDED_MAJOR + 1)).toContain("or a later one");

  fs.renameSync(config.backupFolder, inData("moved"));
  expect(await refusal(OLD)).toContain("is missing or damaged");
  fs.renameSync(inData("moved"), config.backupFolder);

  // Opened as by the first release, which leaves no note.
  await club.open(({ db }) => rename(db, "After the backup"));
  expect(await refusal(OLD)).toContain("No backup is known to hold its last change");
});

test("a backup is no longer known to hold the last write after any insert, update or delete", () =>
  club.open(async ({ db, pool }) => {
    for (const write of [
      () => db.auditEntry.deleteMany(),
      () => rename(db, "Renamed"),
      () => pool.query(`CREATE TABLE later (id int); INSERT INTO later VALUES (1)`),
    ]) {
      await storeBackup(pool, config.backupFolder, "manual", NOW);
      await db.jobRun.upsert({
        where: { name: "a" },
        create: { name: "a", startedAt: NOW },
        update: { failed: true },
      });
      expect(await findCover(pool, config.backupFolder)).toBeDefined();
      await write();
      expect(await findCover(pool, config.backupFolder)).toBeUndefined();
    }
  }));
