/** The process's one Prisma client, and the types of everything in the database. */
import type pg from "pg";
import type { Prisma, PrismaClient } from "./generated/client";

export * from "./generated/client";

export type Db = PrismaClient;
export type Tx = Prisma.TransactionClient;

/** What making a backup takes, beyond Prisma. Only the embedded database has a `dataFolder`. */
export type BackupStore = { pool: pg.Pool; folder: string; dataFolder?: string };

// The server and the pages are bundled apart, yet the embedded database has one connection.
const shared = globalThis as { topboardDb?: Db; topboardBackups?: BackupStore };

function opened<Value>(value: Value | undefined): Value {
  if (!value) throw new Error("No database is open: start with `topboard serve`.");
  return value;
}

export function getDb(): Db {
  return opened(shared.topboardDb);
}

export function setDb(db: Db | undefined): void {
  shared.topboardDb = db;
}

export function getBackupStore(): BackupStore {
  return opened(shared.topboardBackups);
}

export function setBackupStore(store: BackupStore): void {
  shared.topboardBackups = store;
}

/** Tests by code: the client's errors come from another bundle, so `instanceof` misses. */
export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "P2002";
}
