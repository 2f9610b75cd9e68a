/** A real database for a test file: PGlite, or a private one on the server in TEST_DATABASE_URL. */
import { PGlite } from "@electric-sql/pglite";
import type pg from "pg";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { type Db, setDb } from "@/lib/db/client";
import { embed } from "@/lib/db/embedded";
import { migrate } from "@/lib/db/migrate";
import { type Database, openPostgres, withPrisma } from "@/lib/db/open";
import { blankCluster } from "./blank-cluster";
import { emptyTables } from "./empty-tables";
import { createPostgresDatabase, onRealPostgres } from "./postgres";

export { onRealPostgres };

/** Read `db` inside a test or hook: it is filled in before the first. Every test starts empty. */
export function useDatabase({ keepBetweenTests = false } = {}) {
  const handle = {} as { db: Db; pool: pg.Pool };
  let database: Database;
  beforeAll(async () => {
    database = await (onRealPostgres ? openPrivatePostgres() : openInMemory());
    await migrate(database.pool);
    Object.assign(handle, { db: database.db, pool: database.pool });
    setDb(database.db);
  });
  if (!keepBetweenTests) beforeEach(() => emptyTables(database.pool));
  afterAll(() => database?.close());
  return handle;
}

export async function openPrivatePostgres(): Promise<Database> {
  const { url, drop } = await createPostgresDatabase();
  const database = await openPostgres(url);
  return { ...database, close: () => database.close().finally(drop) };
}

export async function openInMemory(): Promise<Database> {
  const loadDataDir = await blankCluster();
  return withPrisma(await embed(() => PGlite.create({ loadDataDir })));
}
