/**
 * Between two writes, every view and check starts by loading the same game. Sending each such query
 * once is what makes a long run affordable. Writes always get the plain client.
 */
import type { Db } from "@/lib/db/client";
import type { Club } from "./model/club";

const READS = /^(find|count|aggregate|groupBy)/;

function remembering(db: Db): Db {
  const answers = new Map<string, Promise<unknown>>();
  const tableOf = (name: string, table: object): object =>
    new Proxy(table, {
      get: (_, method: string) => (query: unknown) => {
        if (!READS.test(method)) throw new Error(`A view wrote to the database: ${name}.${method}`);
        const key = JSON.stringify([name, method, query]);
        if (!answers.has(key)) answers.set(key, Promise.resolve(Reflect.get(table, method)(query)));
        return answers.get(key)?.then((answer) => (Array.isArray(answer) ? [...answer] : answer));
      },
    });
  return new Proxy(db, {
    get(_, name) {
      const value = Reflect.get(db, name);
      return value?.findMany ? tableOf(String(name), value) : value;
    },
  });
}

function use(club: Club, db: Db): void {
  for (const holder of [club, club.manager, club.director, club.visitor]) holder.db = db;
}

/** Runs `work` on the plain client, and afterward forgets all that was read before it. */
export async function writing<Result>(club: Club, work: () => Promise<Result>): Promise<Result> {
  use(club, club.database);
  try {
    return await work();
  } finally {
    use(club, remembering(club.database));
  }
}
