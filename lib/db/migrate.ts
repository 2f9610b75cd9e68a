/**
 * Applies prisma/migrations with plain SQL, since Prisma's own engine is a separate download.
 * They are recorded as Prisma records them, so its tools still agree.
 */
import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type pg from "pg";
import { UserError } from "@/lib/errors/user-error";
import { type AppliedMigration, appliedMigrations } from "./applied-migrations";
import { installFolder } from "./install-folder";
import { inTransaction } from "./transaction";

export type Migration = AppliedMigration & { sql: string };

/** Prisma's own lock id. */
const MIGRATION_LOCK = 72707369;

export function readMigrations(folder = join(installFolder(), "prisma/migrations")): Migration[] {
  return readdirSync(folder)
    .filter((name) => /^\d/.test(name))
    .sort()
    .map((name) => {
      // Git on Windows may change the line ends, which must not count as an edit.
      const sql = readFileSync(join(folder, name, "migration.sql"), "utf8").replaceAll("\r", "");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    });
}

/** Brings the database up to date, all or nothing. `beforeUpgrade` runs only if it holds data. */
export async function migrate(
  pool: pg.Pool,
  migrations = readMigrations(),
  beforeUpgrade?: () => Promise<unknown>,
): Promise<void> {
  const findPending = async (client: pg.ClientBase): Promise<Migration[]> => {
    await lockSchema(client);
    return pendingMigrations(await appliedMigrations(client), migrations, "The club's data");
  };
  const { length } = await inTransaction(pool, findPending).catch(explainRefusal);
  if (length === 0) return;
  if (length < migrations.length) await beforeUpgrade?.();
  // Asked again, since another server may have migrated in between.
  await inTransaction(pool, async (client) =>
    applyMigrations(client, await findPending(client)),
  ).catch(explainRefusal);
}

const CURES: Record<string, string> = {
  "42501": "use the user that owns Topboard's tables, and let it create more in their schema",
  "25006": "use the primary server, not a read-only copy",
};

function explainRefusal(error: pg.DatabaseError): never {
  const cure = CURES[error.code ?? ""];
  if (!cure) throw error;
  throw new UserError(
    `The database refused a change (${error.message}): in DATABASE_URL, ${cure}.`,
  );
}

/** Holds off other servers that are starting, until this transaction ends. */
export async function lockSchema(client: pg.ClientBase): Promise<void> {
  await client.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
  await refuseForeignTables(client);
  await client.query(`CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY, checksum VARCHAR(64) NOT NULL, finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL, logs TEXT, rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(), applied_steps_count INTEGER NOT NULL DEFAULT 0)`);
}

/** A restore drops every table, so Topboard never moves in with another program. */
async function refuseForeignTables(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ name: string }>(
    "SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1",
  );
  const names = rows.map(({ name }) => name).filter((name) => name !== "_prisma_migrations");
  if (names.length > 0 && !names.includes("Club")) {
    throw new UserError(
      `The database holds another program's tables, such as "${names[0]}": give Topboard its own.`,
    );
  }
}

/** Refuses data this release does not understand, which it could only damage. */
export function pendingMigrations(
  applied: AppliedMigration[],
  migrations: Migration[],
  subject: string,
): Migration[] {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new UserError(`${subject} comes from a newer release: upgrade Topboard to open it.`);
    }
    if (known.checksum !== checksum) {
      throw new UserError(`${subject} was made with a different version of migration ${name}.`);
    }
  }
  return migrations.filter(({ name }) => !applied.some((migration) => migration.name === name));
}

export async function applyMigrations(client: pg.ClientBase, pending: Migration[]): Promise<void> {
  for (const { name, sql, checksum } of pending) {
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}
