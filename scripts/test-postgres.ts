/**
 * The integration tests again, on a real PostgreSQL: one connection hides races that ten show.
 * Those that only ever use the embedded database are left out.
 */
import { spawnSync } from "node:child_process";
import { startPostgres } from "@/tests/support/postgres";

const postgres = await startPostgres({ "postgresql.auto.conf": "fsync = off" });
if (!postgres) {
  console.error("Install PostgreSQL 15 or later, or name a server in TEST_DATABASE_URL.");
  process.exit(1);
}
const asked = process.argv.slice(2);
const files =
  asked.length > 0 ? ["run", ...asked] : ["related", "--run", "tests/support/postgres.ts"];
const { status } = spawnSync(
  process.execPath,
  ["node_modules/vitest/vitest.mjs", ...files, "--project", "integration*"],
  { stdio: "inherit", env: { ...process.env, TEST_DATABASE_URL: postgres.url } },
);
postgres.stop();
process.exitCode = status ?? 1;
