import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { writeBackup } from "@/lib/db/backups/dump";
import { storeBackup } from "@/lib/db/backups/folder";
import { checkBackup } from "@/lib/db/backups/format";
import { dropAbandonedSnapshots, withSnapshot } from "@/lib/db/backups/snapshot";
import { migrate } from "@/lib/db/migrate";
import { NOW } from "../../support/club";
import { openInMemory } from "../../support/in-memory";
import { removeFolder, scratchFolder } from "../../support/server";

// Always the embedded database: a PostgreSQL server has a transaction to do all this.
const folder = scratchFolder();
let database, pool;
let made = 0;

beforeAll(async () => {
  ({ pool } = database = await openInMemory());
  await migrate(pool);
  // Many pages of small rows, and rows whose values are too large to lie in their page.
  await pool.query(`
    INSERT INTO "AuditEntry" (id, at, summary)
      SELECT n, '2026-01-02 03:04:05.678+00', rpad(n::text, 1700, '"(,') FROM generate_series(1, 1000) n;
    INSERT INTO "DealSet" (id, digest, deals)
      SELECT d, d, (SELECT jsonb_agg(md5(d || '-' || n)) FROM generate_series(1, 900) n)
      FROM generate_series(1, 6) d`);
});
afterEach(() => void vi.restoreAllMocks());
afterAll(async () => {
  await database?.close();
  removeFolder(folder);
});

const store = () => storeBackup(pool, folder, "automatic", new Date(+NOW + 1000 * made++));
/** Without the header, which holds the time. */
const linesOf = (path) => gunzipSync(readFileSync(path)).toString().split("\n").slice(1).sort();
const valueOf = async (sql) => (await pool.query({ text: sql, rowMode: "array" })).rows[0][0];

/** Read in one transaction and copied from nothing, as by a database that takes no writes. */
async function plainBackup() {
  await pool.query(`DELETE FROM "ServerSecret"`);
  await pool.query("SET default_transaction_read_only = on");
  await writeBackup(pool, join(folder, "plain"), NOW);
  await pool.query("SET default_transaction_read_only = off");
  return linesOf(join(folder, "plain"));
}

test("writes go through all during a backup, which holds none of them and all that they replaced", async () => {
  const before = await plainBackup();
  expect(before.filter((line) => line.startsWith("["))).toHaveLength(1006);
  const query = pool.query.bind(pool);
  let writes = 0;
  vi.spyOn(pool, "query").mockImplementation(async (sql, ...rest) => {
    if (/WITH taken/.test(sql)) {
      const n = ++writes;
      await query(`
        UPDATE "AuditEntry" SET summary = 'changed ${n}' WHERE id IN (${n}, ${500 + n}, 1000);
        DELETE FROM "AuditEntry" WHERE id = ${1000 - n};
        INSERT INTO "AuditEntry" (id, at, summary) VALUES (${2000 + n}, now(), 'new');
        UPDATE "DealSet" SET deals = '[]' WHERE id = '${n}' AND ${n} % 2 = 0`);
      await query(`BEGIN; DELETE FROM "AuditEntry" WHERE id = 300; ROLLBACK`);
      // So that new rows take the places of the old.
      if (n % 5 === 0) await query(`VACUUM "AuditEntry"`);
    }
    return query(sql, ...rest);
  });
  const path = await store();
  vi.restoreAllMocks();

  expect(writes).toBeGreaterThan(50);
  expect(linesOf(path)).toEqual(before);
  await checkBackup(path);
  expect(await valueOf(`SELECT summary FROM "AuditEntry" WHERE id = 1000`)).toBe(
    `changed ${writes}`,
  );
  expect(await valueOf("SELECT count(*)::int FROM pg_trigger WHERE NOT tgisinternal")).toBe(0);
});

test("a backup reads again only what has changed since the last, and is whole without it", async () => {
  const first = await store();
  await pool.query(`UPDATE "DealSet" SET digest = 'changed' WHERE id = '1'`);
  const query = vi.spyOn(pool, "query");
  const second = await store();
  const read = query.mock.calls.flatMap(
    ([sql]) => /FROM "(\w+)"[^]*string_agg/.exec(sql)?.[1] ?? [],
  );
  expect(new Set(read)).toEqual(new Set(["DealSet"]));
  rmSync(first);
  expect(linesOf(second)).toEqual(await plainBackup());
});

test.each([
  ["damaged", (path) => writeFileSync(path, readFileSync(path).fill(0, 900, 9000))],
  ["gone", rmSync],
])("nothing is copied from a last backup that is %s", async (_, spoil) => {
  spoil(await store());
  expect(linesOf(await store())).toEqual(await plainBackup());
});

test("the rows kept for a backup that a crash cut short are dropped", async () => {
  const left = () => valueOf("SELECT count(*)::int FROM pg_class WHERE relname = 'kept'");
  await new Promise((begun) => void withSnapshot(pool, () => new Promise(() => begun(null))));
  expect(await left()).toBe(1);
  await dropAbandonedSnapshots(pool);
  expect(await left()).toBe(0);
  await pool.query(`DELETE FROM "DealSet"`);
});
