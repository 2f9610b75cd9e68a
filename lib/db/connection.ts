/** Puts right what pg leaves to its caller and Prisma does not do. */
import type pg from "pg";

type Query = (...given: unknown[]) => Promise<pg.QueryResult>;

export function guardConnection(client: pg.ClientBase): void {
  // A lost connection fails the query that is using it. Unheard, it would also end the process.
  client.on("error", () => {});

  const query = client.query.bind(client) as Query;
  let previous: Promise<unknown> = Promise.resolve();
  const inTurn: Query = (...given) => {
    // The pool's own one-off queries come with a callback, and have the connection to themselves.
    if (typeof given.at(-1) === "function") return query(...given);
    // Prisma sends a transaction's reads all at once, and pg warns unless each waits for the last.
    const result = previous
      .then(() => query(...given))
      .then((answer) => committed(given[0], answer));
    previous = result.catch(() => {});
    return result;
  };
  Object.assign(client, { query: inTurn });
}

/** After a failed statement PostgreSQL answers COMMIT by rolling back, with no error. */
function committed(query: unknown, answer: pg.QueryResult): pg.QueryResult {
  const text = typeof query === "string" ? query : (query as pg.QueryConfig).text;
  if (answer.command === "ROLLBACK" && text === "COMMIT") {
    throw new Error("Nothing was saved, because a statement in the transaction had failed.");
  }
  return answer;
}
