import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { storedBackups } from "@/lib/db/backups/folder";
import { checkBackup } from "@/lib/db/backups/format";
import { migrate, readMigrations } from "@/lib/db/migrate";
import { readConfig } from "@/lib/server/config";
import { openClub } from "@/lib/server/open-club";
import { createPostgresDatabase, onRealPostgres } from "../../support/postgres";
import { servedClub } from "../../support/served-club";

let postgres, club, config;

beforeAll(async () => {
  postgres = onRealPostgres ? await createPostgresDatabase() : undefined;
  club = await servedClub({ databaseUrl: postgres?.url });
  config = readConfig({ data: club.dataFolder }, { DATABASE_URL: postgres?.url });
});
afterAll(async () => {
  await postgres?.drop();
  club?.remove();
});

const ADD_TABLE = `CREATE TABLE "Trophy" (id TEXT)`;
const nextRelease = (sql) => [...readMigrations(), { name: "9999_next", sql, checksum: "next" }];
const start = async (migrations, settings = {}) =>
  (await openClub({ ...config, ...settings }, () => {}, migrations)).close();

test("an upgrade that cannot be backed up, or that fails part way, changes nothing", async () => {
  const blocked = join(club.dataFolder, "a file");
  writeFileSync(blocked, "");
  await expect(start(nextRelease(ADD_TABLE), { backupFolder: blocked })).rejects.toThrow(
    "No backup could be written",
  );
  const elsewhere = { backupFolder: join(club.dataFolder, "elsewhere") };
  await expect(start(nextRelease(`${ADD_TABLE}; SELECT 1/0`), elsewhere)).rejects.toThrow("zero");
  const { rows } = await club.open(({ pool }) => pool.query(`SELECT to_regclass('"Trophy"') AS t`));
  expect(rows).toEqual([{ t: null }]);
});

test("an upgrade backs up the data as it was, and the older release then refuses it", async () => {
  await start(nextRelease(ADD_TABLE));
  const backups = await storedBackups(config.backupFolder);
  expect(backups).toMatchObject([{ reason: "before-upgrade" }]);
  const { migrations } = await checkBackup(join(config.backupFolder, backups[0].name));
  expect(migrations).toHaveLength(readMigrations().length);

  await expect(start(readMigrations())).rejects.toThrow("comes from a newer release");
});

test("another program's database is left alone", () =>
  club.open(async ({ pool }) => {
    await pool.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public; CREATE TABLE orders ()");
    await expect(migrate(pool)).rejects.toThrow(`another program's tables, such as "orders"`);
  }));
