import type pg from "pg";

/** A transaction in plain SQL, for work on tables whose shape Prisma does not know. */
export async function inTransaction<T>(
  pool: pg.Pool,
  work: (client: pg.PoolClient) => Promise<T>,
  begin = "BEGIN",
): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query(begin);
    const result = await work(client);
    await client.query("COMMIT");
    client.release();
    return result;
  } catch (error) {
    // Dropping the connection rolls back, even when it is too broken to be told to.
    client.release(true);
    throw error;
  }
}
