/** Opens a club's database: a PostgreSQL server if there is a URL, else the embedded one. */
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { UserError } from "@/lib/errors/user-error";
import { type Db, PrismaClient } from "./client";
import { guardConnection } from "./connection";
import { followingTransactions } from "./open-transaction";

export type DatabaseLocation = { databaseUrl?: string; dataFolder: string };

export type Database = {
  db: Db;
  /** For what Prisma does not do: migrations, backups and notifications. */
  pool: pg.Pool;
  close: () => Promise<void>;
};

const OLDEST_POSTGRES = 15;

export async function openDatabase(location: DatabaseLocation): Promise<Database> {
  if (location.databaseUrl) return openPostgres(location.databaseUrl);
  const { openEmbedded } = await import("./embedded");
  return withPrisma(await openEmbedded(location.dataFolder));
}

export function withPrisma({ pool, close }: Omit<Database, "db">): Database {
  // The pool replaces an idle connection that is lost.
  pool.on("error", () => {});
  pool.on("connect", guardConnection);
  const db = new PrismaClient({
    adapter: new PrismaPg(pool),
    // Prisma's 2 and 5 seconds are too short when a whole room queues for one connection.
    transactionOptions: { maxWait: 30_000, timeout: 60_000 },
  });
  return { db: followingTransactions(db), pool, close: () => db.$disconnect().finally(close) };
}

export async function openPostgres(url: string): Promise<Database> {
  const pool = new pg.Pool({
    connectionString: url,
    max: 10,
    connectionTimeoutMillis: 15_000,
    keepAlive: true,
    application_name: "topboard",
  });
  const database = withPrisma({ pool, close: () => pool.end() });
  try {
    await checkServer(pool);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function checkServer(pool: pg.Pool): Promise<void> {
  const { rows } = await pool
    .query<{ major: number; encoding: string }>(
      `SELECT current_setting('server_version_num')::int / 10000 AS major,
        current_setting('server_encoding') AS encoding`,
    )
    .catch((error: NodeJS.ErrnoException) => {
      const cause = error.message || error.code;
      throw new UserError(`The database in DATABASE_URL cannot be reached: ${cause}.`);
    });
  const { major = 0, encoding } = rows[0] ?? {};
  if (encoding !== "UTF8") {
    throw new UserError(
      `The database in DATABASE_URL is encoded as ${encoding}, and must be UTF8.`,
    );
  }
  if (major < OLDEST_POSTGRES) {
    throw new UserError(
      `DATABASE_URL names PostgreSQL ${major}, and Topboard needs ${OLDEST_POSTGRES} or later.`,
    );
  }
}
