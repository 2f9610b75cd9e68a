import type pg from "pg";

/** DELETE with the foreign keys off takes a fraction of TRUNCATE's time on tiny tables. */
export async function emptyTables(pool: pg.Pool): Promise<void> {
  await pool.query(`DO $$ DECLARE name text; BEGIN
    SET LOCAL session_replication_role = replica;
    FOR name IN SELECT tablename FROM pg_tables
      WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'
    LOOP EXECUTE format('DELETE FROM %I', name); END LOOP;
  END $$`);
}
