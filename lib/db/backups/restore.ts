/**
 * Replaces everything in the database with a backup, all or nothing. The tables are rebuilt as
 * they were when it was made, filled, and then migrated like any club's.
 */
import type pg from "pg";
import { UserError } from "@/lib/errors/user-error";
import { applyMigrations, lockSchema, pendingMigrations, readMigrations } from "../migrate";
import { inTransaction } from "../transaction";
import { type Batch, checkBackup, type Header, PLAIN_TEXT_SETTINGS, readBatches } from "./format";
import { clubTables, quoted, type Table } from "./tables";

export async function restoreBackup(
  pool: pg.Pool,
  path: string,
  migrations = readMigrations(),
): Promise<Header> {
  const header = await checkBackup(path);
  const later = pendingMigrations(header.migrations, migrations, path);
  const earlier = migrations.filter((migration) => !later.includes(migration));
  await inTransaction(pool, async (client) => {
    await client.query(PLAIN_TEXT_SETTINGS);
    await lockSchema(client);
    await runEach(client, DROP_EVERYTHING);
    await applyMigrations(client, earlier);

    // Suspending foreign keys takes a superuser. Adding them back checks every row.
    const addForeignKeys = await statements(client, ADD_FOREIGN_KEYS);
    await runEach(client, DROP_FOREIGN_KEYS);
    const tables = await clubTables(client);
    for (const { name } of tables) await client.query(`DELETE FROM ${quoted(name)}`);
    for await (const batch of readBatches(path)) await insert(client, path, tables, batch);
    for (const sql of addForeignKeys) await client.query(sql);

    await runEach(client, ADVANCE_SEQUENCES);
    await applyMigrations(client, later);
    await client.query(
      `ANALYZE ${(await clubTables(client)).map(({ name }) => quoted(name)).join()}`,
    );
  });
  return header;
}

async function insert(
  client: pg.ClientBase,
  path: string,
  tables: Table[],
  { table, columns, rows }: Batch,
): Promise<void> {
  const known = tables.find(({ name }) => name === table);
  const values = columns.map((column, index) => {
    const type = known?.types[known.columns.indexOf(column)];
    if (!type) throw new UserError(`${path}: Topboard has no column ${table}.${column}.`);
    return `(line->>${index})::${type}`;
  });
  await client.query(
    `INSERT INTO ${quoted(table)} (${columns.map(quoted).join()})
     SELECT ${values.join()} FROM jsonb_array_elements($1::jsonb) AS line`,
    [`[${rows.join()}]`],
  );
}

/** Each of the queries below has PostgreSQL write a list of statements from its catalog. */
async function statements(client: pg.ClientBase, query: string): Promise<string[]> {
  return (await client.query<{ sql: string }>(query)).rows.map(({ sql }) => sql);
}

async function runEach(client: pg.ClientBase, query: string): Promise<void> {
  for (const sql of await statements(client, query)) await client.query(sql);
}

const DROP_EVERYTHING = `
  SELECT format('DROP TABLE %I CASCADE', tablename) AS sql FROM pg_tables
  WHERE schemaname = current_schema() AND tablename <> '_prisma_migrations'
  UNION ALL SELECT format('DROP TYPE %I CASCADE', typname) FROM pg_type
  WHERE typnamespace = quote_ident(current_schema())::regnamespace AND typtype = 'e'
  UNION ALL SELECT 'DELETE FROM _prisma_migrations'`;

const FOREIGN_KEYS = `
  FROM pg_constraint WHERE contype = 'f' AND connamespace = quote_ident(current_schema())::regnamespace`;

const DROP_FOREIGN_KEYS = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS sql
  ${FOREIGN_KEYS}`;

const ADD_FOREIGN_KEYS = `
  SELECT format('ALTER TABLE %s ADD CONSTRAINT %I %s',
    conrelid::regclass, conname, pg_get_constraintdef(oid)) AS sql
  ${FOREIGN_KEYS}`;

const ADVANCE_SEQUENCES = `
  SELECT format('SELECT setval(%L, max(%I)) FROM %I',
    pg_get_serial_sequence(quote_ident(table_name), column_name), column_name, table_name) AS sql
  FROM information_schema.columns
  WHERE table_schema = current_schema() AND column_default LIKE 'nextval(%'`;
