/** The embedded database, in memory. A test that imports only this is not run on PostgreSQL. */
import { randomUUID } from "node:crypto";
import { PGlite } from "@electric-sql/pglite";
import type pg from "pg";
import { embed } from "@/lib/db/embedded";
import { type Database, withPrisma } from "@/lib/db/open";
import { blankCluster } from "./blank-cluster";

export async function openInMemory(): Promise<Database> {
  const loadDataDir = await blankCluster();
  const embedded = await embed(() => PGlite.create({ loadDataDir }));
  embedded.pool.on("connect", keepPlans);
  return withPrisma(embedded);
}

/**
 * Prepares each of Prisma's statements once, since planning is much of a query's time on a test's
 * tiny tables. A club's tables grow, so the product plans every time.
 */
function keepPlans(client: pg.ClientBase): void {
  const names = new Map<string, string>();
  const query = client.query.bind(client);
  function named(config) {
    if (!config.values?.length) return config;
    // The one session outlasts a connection, and its statements with it.
    if (!names.has(config.text)) names.set(config.text, randomUUID());
    return { ...config, name: names.get(config.text) };
  }
  Object.assign(client, { query: (config, ...rest) => query(named(config), ...rest) });
}
