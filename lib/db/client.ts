/** The process's one Prisma client, and the types of everything in the database. */
import type { Prisma, PrismaClient } from "./generated/client";

export * from "./generated/client";

export type Db = PrismaClient;
export type Tx = Prisma.TransactionClient;

// The server and the pages are bundled apart, yet the embedded database has one connection.
const shared = globalThis as { topboardDb?: Db };

export function getDb(): Db {
  if (!shared.topboardDb) throw new Error("No database is open: start with `topboard serve`.");
  return shared.topboardDb;
}

export function setDb(db: Db | undefined): void {
  shared.topboardDb = db;
}

/** Tests by code: the client's errors come from another bundle, so `instanceof` misses. */
export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "P2002";
}
