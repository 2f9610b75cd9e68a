/** Everything the server does on a timer. Each runs on one server at a time: see job-runner.ts. */
import type { Job } from "./job-runner";

const MINUTE = 60_000;

export const JOBS: Job[] = [
  {
    // The embedded database has no background workers. Unaided, its log would grow without end.
    name: "checkpoint",
    everyMs: 10 * MINUTE,
    run: ({ pool, config }) => (config.databaseUrl ? undefined : pool.query("CHECKPOINT")),
  },
  {
    name: "vacuum",
    everyMs: 24 * 60 * MINUTE,
    run: ({ pool, config }) => (config.databaseUrl ? undefined : pool.query("VACUUM ANALYZE")),
  },
];
