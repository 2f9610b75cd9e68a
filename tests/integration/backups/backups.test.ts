import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { seedDemo } from "@/lib/club/demo/seed";
import { writeBackup } from "@/lib/db/backups/dump";
import { restoreBackup } from "@/lib/db/backups/restore";
import { Prisma } from "@/lib/db/client";
import { migrate, readMigrations } from "@/lib/db/migrate";
import { EARLY_DEMO, publishedRankings } from "../../support/club-contents";
import { onRealPostgres, openPrivatePostgres } from "../../support/database";
import { openInMemory } from "../../support/in-memory";
import { removeFolder, scratchFolder } from "../../support/server";

const SERVERS_OWN = ["ServerSecret", "JobRun", "RateLimit", "MailPause", "TableAddress"];

const folder = scratchFolder();
const original = join(folder, "original.backup");
let embedded, other, before;

async function contents({ db }) {
  const tables = {};
  for (const model of Object.values(Prisma.ModelName)) {
    if (SERVERS_OWN.includes(model)) continue;
    const rows = await db[model[0].toLowerCase() + model.slice(1)].findMany();
    tables[model] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return { tables, rankings: await publishedRankings(db) };
}

beforeAll(async () => {
  embedded = await openInMemory();
  other = await (onRealPostgres ? openPrivatePostgres() : openInMemory());
  const { db, pool } = embedded;
  await migrate(pool);
  await seedDemo(db, EARLY_DEMO);
  const name = `Zoë "O'Hara" \\N,{}\n\t\u2028♠🂡'); DROP TABLE "Club"; --`;
  await db.member.create({ data: { id: "awkward", name, phone: "", masterpoints: 0.1 + 0.2 } });
  await db.dealSet.create({ data: { id: "json-null", digest: "NULL", deals: Prisma.JsonNull } });
  await db.serverSecret.create({ data: { name: "auth", value: "the cookie secret" } });
  await writeBackup(pool, original, EARLY_DEMO);
  before = await contents(embedded);
});
afterAll(async () => {
  await Promise.all([embedded?.close(), other?.close()]);
  removeFolder(folder);
});

const destination = onRealPostgres ? "PostgreSQL" : "another database";

test(`a backup moves to ${destination} and back with every table and result the same`, async () => {
  expect(Object.keys(before.rankings).length).toBeGreaterThan(1);
  await restoreBackup(other.pool, original);
  expect(await contents(other)).toEqual(before);

  await embedded.db.member.create({ data: { name: "Joined since" } });
  await writeBackup(other.pool, join(folder, "return.backup"), EARLY_DEMO);
  await restoreBackup(embedded.pool, join(folder, "return.backup"));
  expect(await contents(embedded)).toEqual(before);
});

test("a restored club numbers new rows after the old, and keeps its foreign keys", async () => {
  const { db } = other;
  const { _max } = await db.auditEntry.aggregate({ _max: { id: true } });
  const { id } = await db.auditEntry.create({ data: { at: EARLY_DEMO, summary: "Next" } });
  expect(id).toBe(_max.id + 1);
  const orphan = db.member.create({ data: { name: "Orphan", userId: "nobody" } });
  await expect(orphan).rejects.toMatchObject({ code: "P2003" });
});

test("a backup does not hold the secret that signs cookies", () => {
  expect(gunzipSync(readFileSync(original)).toString()).not.toContain("the cookie secret");
});

describe("a bad backup is refused, and changes nothing", () => {
  const edited = (edit) => (bytes) => gzipSync(edit(gunzipSync(bytes).toString()));
  const flipped = (bytes) => bytes.map((byte, at) => (at === bytes.length - 900 ? ~byte : byte));

  test.each([
    ["empty", () => "", /damaged or incomplete/],
    ["another kind of file", () => "board,ns,ew\n1,1,2\n", /not a Topboard backup/],
    ["another gzipped file", () => gzipSync("{}\n"), /not a Topboard backup/],
    ["cut short", (bytes) => bytes.subarray(0, bytes.length / 2), /damaged or incomplete/],
    ["a changed byte", flipped, /damaged or incomplete/],
    ["a missing row", edited((text) => text.replace(/\n\[.*/, "")), /damaged or incomplete/],
    ["a newer format", edited((text) => text.replace('Backup":1', 'Backup":2')), /newer release/],
    ["a newer schema", edited((text) => text.replace("0001_init", "9999_next")), /newer release/],
    [
      "a row that points at nothing",
      edited((text) => text.replace('\n["demo-director"', '\n["someone-else"')),
      /foreign key/,
    ],
  ])("%s", async (_, spoil, message) => {
    const path = join(folder, "bad.backup");
    writeFileSync(path, spoil(readFileSync(original)));
    await expect(restoreBackup(embedded.pool, path)).rejects.toThrow(message);
    expect(await publishedRankings(embedded.db)).toEqual(before.rankings);
  });
});

test("an older release's backup is migrated as it is restored", async () => {
  const sql = `ALTER TABLE "Venue" ADD COLUMN shouted TEXT; UPDATE "Venue" SET shouted = upper(name)`;
  const later = [...readMigrations(), { name: "9999_next", sql, checksum: "next" }];
  await restoreBackup(other.pool, original, later);
  const { rows } = await other.pool.query(`SELECT name, shouted FROM "Venue"`);
  expect(rows[0].shouted).toBe(rows[0].name.toUpperCase());
});
