/**
 * Saves a small club as this release backs it up, with what it should hold, for every later
 * release to open. Run it once for each release: npx tsx scripts/make-backup-fixture.ts
 */
import { mkdirSync, writeFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { seedDemo } from "@/lib/club/demo/seed";
import { writeBackup } from "@/lib/db/backups/dump";
import { embed } from "@/lib/db/embedded";
import { migrate } from "@/lib/db/migrate";
import { withPrisma } from "@/lib/db/open";
import manifest from "@/package.json";
import { EARLY_DEMO, headCounts, publishedRankings } from "@/tests/support/club-contents";

const folder = "tests/fixtures/backups";
const path = `${folder}/${manifest.version}`;

const { db, pool, close } = withPrisma(await embed(() => PGlite.create()));
await migrate(pool);
await seedDemo(db, EARLY_DEMO);
mkdirSync(folder, { recursive: true });
await writeBackup(pool, `${path}.backup`, EARLY_DEMO);
const contents = { counts: await headCounts(db), rankings: await publishedRankings(db) };
writeFileSync(`${path}.json`, `${JSON.stringify(contents)}\n`);
await close();
console.log(`Made ${path}.backup and ${path}.json`);
