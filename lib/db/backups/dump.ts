/** Copies the database to a backup file, as it stood at one instant. */
import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type pg from "pg";
import { UserError } from "@/lib/errors/user-error";
import manifest from "@/package.json";
import { appliedMigrations } from "../applied-migrations";
import { renameDurably, syncFile, whenFree } from "../disk";
import { inTransaction } from "../transaction";
import { checkBackup, FORMAT, type Header, PLAIN_TEXT_SETTINGS, type Tally } from "./format";
import { clubTables, quoted } from "./tables";

const ROWS_A_FETCH = 200;

type Row = { line: string; version: string };

/** The file appears only once it is whole, on the disk, and has been read back. */
export async function writeBackup(pool: pg.Pool, path: string, now: Date): Promise<void> {
  const partial = `${path}.${randomUUID()}.part`;
  const write = (client: pg.ClientBase): Promise<void> =>
    pipeline(linesOf(client, now), createGzip(), createWriteStream(partial, { mode: 0o600 }));
  try {
    await inTransaction(pool, write, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    await whenFree(() => syncFile(partial));
    await checkBackup(partial);
    await renameDurably(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw explainUnwritable(path, error);
  }
}

const CAUSES: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk is full",
  EBUSY: "another program is holding the file",
  ENOENT: "there is no such folder",
  EACCES: "Topboard may not write there",
};

export function explainUnwritable(path: string, error: unknown): unknown {
  const { code = "", syscall } = error as NodeJS.ErrnoException;
  if (!syscall || !/^(open|write|fsync|rename|mkdir)$/.test(syscall)) return error;
  return new UserError(`No backup could be written to ${path}: ${CAUSES[code] ?? code}.`);
}

async function* linesOf(client: pg.ClientBase, now: Date): AsyncGenerator<string> {
  await client.query(PLAIN_TEXT_SETTINGS);
  const header: Header = {
    topboardBackup: FORMAT,
    release: manifest.version,
    createdAt: now.toISOString(),
    migrations: await appliedMigrations(client),
  };
  yield `${JSON.stringify(header)}\n`;

  let count = 0;
  let versions = 0;
  for (const { name, columns } of await clubTables(client)) {
    yield `${JSON.stringify({ table: name, columns })}\n`;
    const values = columns.map((column) => `${quoted(column)}::text`).join();
    await client.query(`DECLARE backup NO SCROLL CURSOR FOR
      SELECT to_json(ARRAY[${values}])::text AS line, xmin AS version FROM ${quoted(name)}`);
    for (;;) {
      const { rows } = await client.query<Row>(`FETCH ${ROWS_A_FETCH} FROM backup`);
      count += rows.length;
      for (const { version } of rows) versions += Number(version);
      yield rows.map(({ line }) => `${line}\n`).join("");
      if (rows.length < ROWS_A_FETCH) break;
    }
    await client.query("CLOSE backup");
  }
  yield `${JSON.stringify({ rows: count, versions } satisfies Tally)}\n`;
}

/** What a backup made now would end with. */
export async function currentTally(pool: pg.Pool): Promise<Tally> {
  const tables = (await clubTables(pool)).map(({ name }) => `SELECT xmin FROM ${quoted(name)}`);
  const { rows } = await pool.query<Tally>(`
    SELECT count(*)::int AS rows, coalesce(sum(xmin::text::bigint), 0)::float8 AS versions
    FROM (${tables.join(" UNION ALL ")}) AS every_row`);
  return rows[0] ?? { rows: 0, versions: 0 };
}
