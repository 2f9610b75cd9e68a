/**
 * Saves a club that fills every table as this release backs it up, with the figures it shows, for
 * every later release to open. Run it once for each release: npx tsx scripts/make-backup-fixture.ts
 */
import { PGlite } from "@electric-sql/pglite";
import { writeBackup } from "@/lib/db/backups/dump";
import { embed } from "@/lib/db/embedded";
import { migrate } from "@/lib/db/migrate";
import { withPrisma } from "@/lib/db/open";
import manifest from "@/package.json";
import {
  emptyTablesIn,
  FIXTURES,
  fixtureNames,
  writeFigures,
} from "@/tests/support/backup-fixture";
import { NOW } from "@/tests/support/club";
import { fillClub } from "@/tests/support/full-club/fill";

const name = process.argv[2] ?? manifest.version;
const path = `${FIXTURES}/${name}`;
if (fixtureNames().includes(name)) {
  throw new Error(`${path}.backup is already made. Raise the version in package.json first.`);
}

const { db, pool, close } = withPrisma(await embed(() => PGlite.create()));
await migrate(pool);
await fillClub(db);
const empty = await emptyTablesIn(pool);
if (empty.length > 0) {
  throw new Error(`Nothing is in ${empty.join(", ")}. Add to tests/support/full-club.`);
}
await writeBackup(pool, `${path}.backup`, NOW);
await writeFigures(db, path);
await close();
console.log(`Made ${path}.backup, and its figures beside it.`);
