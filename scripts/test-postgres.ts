/** The integration tests again, on a real PostgreSQL: one connection hides races that ten show. */
import { spawnSync } from "node:child_process";
import { startPostgres } from "@/tests/support/postgres";

const postgres = await startPostgres();
if (!postgres) {
  console.error("Install PostgreSQL 15 or later, or name a server in TEST_DATABASE_URL.");
  process.exit(1);
}
const { status } = spawnSync(
  process.execPath,
  ["node_modules/vitest/vitest.mjs", "run", "--project", "integration", ...process.argv.slice(2)],
  { stdio: "inherit", env: { ...process.env, TEST_DATABASE_URL: postgres.url } },
);
postgres.stop();
process.exitCode = status ?? 1;
