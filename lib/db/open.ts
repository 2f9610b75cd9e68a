/** Opens a club's database: a PostgreSQL server if there is a URL, else the embedded one. */
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { isUserError, UserError } from "@/lib/errors/user-error";
import { type Db, PrismaClient } from "./client";
import { type ClubSchema, findClubSchema } from "./club-schema";
import { guardConnection } from "./connection";
import { followingTransactions } from "./open-transaction";
import { connectionSettings, unreachable } from "./postgres-url";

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

export function withPrisma({ pool, close }: Omit<Database, "db">, schema?: string): Database {
  // The pool replaces an idle connection that is lost.
  pool.on("error", () => {});
  pool.on("connect", guardConnection);
  const db = new PrismaClient({
    adapter: new PrismaPg(pool, { schema }),
    // Any other format takes a stack trace for every query.
    errorFormat: "minimal",
    // Prisma's 2 and 5 seconds are too short when a whole room queues for one connection.
    transactionOptions: { maxWait: 30_000, timeout: 60_000 },
  });
  return { db: followingTransactions(db), pool, close: () => db.$disconnect().finally(close) };
}

export async function openPostgres(url: string): Promise<Database> {
  const settings = {
    ...connectionSettings(url),
    connectionTimeoutMillis: 15_000,
    keepAlive: true,
    application_name: "topboard",
  };
  const schema = await inspect(settings);
  const setPath = `SET search_path = ${pg.escapeIdentifier(schema.name)}`;
  const pool = new pg.Pool({
    ...settings,
    max: 10,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg awaits it, despite its types
    onConnect: schema.isDefault ? undefined : (client) => client.query(setPath),
  });
  return withPrisma({ pool, close: () => pool.end() }, schema.name);
}

async function inspect(settings: pg.ClientConfig): Promise<ClubSchema> {
  let client: pg.Client | undefined;
  try {
    client = new pg.Client(settings).on("error", () => {});
    await client.connect();
    await checkServer(client);
    return await findClubSchema(client);
  } catch (error) {
    throw isUserError(error) ? error : unreachable(error);
  } finally {
    void client?.end();
  }
}

async function checkServer(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ major: number; encoding: string }>(
    `SELECT current_setting('server_version_num')::int / 10000 AS major,
      current_setting('server_encoding') AS encoding`,
  );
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
