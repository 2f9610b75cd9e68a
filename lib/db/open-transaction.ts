/**
 * Inside a transaction, the client is that transaction. The embedded database has one connection,
 * so a query sent beside an open transaction would wait for it for ever.
 */
import { AsyncLocalStorage } from "node:async_hooks";
import type { Db, Tx } from "./client";

interface OpenTransaction {
  /** Unset once it has ended, since a timer or a promise can outlive it. */
  tx: Tx | undefined;
  afterCommit: (() => void)[];
}

// The server and the pages are bundled apart, so each has its own copy of this module.
const shared = globalThis as { topboardTransaction?: AsyncLocalStorage<OpenTransaction> };
const current = (shared.topboardTransaction ??= new AsyncLocalStorage());

export function followingTransactions(client: Db): Db {
  return new Proxy(client, {
    get: (target, name): unknown => {
      const owner = current.getStore()?.tx ?? target;
      const value: unknown = Reflect.get(owner, name);
      return typeof value === "function" ? value.bind(owner) : value;
    },
  });
}

/**
 * Joins the open transaction if there is one, so use cases can be composed and commit together.
 * The long waits let a roomful of tables queue behind an import instead of failing.
 */
export async function withinTransaction<Result>(
  db: Db,
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  const outer = current.getStore()?.tx;
  if (outer) return work(outer);
  const open: OpenTransaction = { tx: undefined, afterCommit: [] };
  const result = await db
    .$transaction(
      (tx) => {
        open.tx = tx;
        // Prisma's promises are lazy, so they must be awaited in here.
        return current.run(open, async () => await work(tx));
      },
      { maxWait: 30_000, timeout: 120_000 },
    )
    .finally(() => (open.tx = undefined));
  for (const task of open.afterCommit) task();
  return result;
}

/** Runs `task` at once, or inside a transaction when and if that commits. */
export function afterCommit(task: () => void): void {
  const open = current.getStore();
  if (open?.tx) open.afterCommit.push(task);
  else task();
}
