/** A real database for a test file: PGlite, or a private one on the server in TEST_DATABASE_URL. */
import type pg from "pg";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { type Db, setDb } from "@/lib/db/client";
import { migrate } from "@/lib/db/migrate";
import { type Database, openPostgres } from "@/lib/db/open";
import { emptyTables } from "./empty-tables";
import { openInMemory } from "./in-memory";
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
