/** Making a PGlite cluster takes seconds and copying one a moment, so the first is kept. */
import { randomBytes } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const cache = `node_modules/.cache/topboard-pglite-${dependencies["@electric-sql/pglite"]}`;

/** For a database in memory. */
export async function blankCluster() {
  await fillCache();
  return new Blob([readFileSync(join(cache, "db.tar"))]);
}

export async function copyBlankCluster(dataFolder: string) {
  await fillCache();
  cpSync(join(cache, "db"), join(dataFolder, "db"), { recursive: true });
}

async function fillCache() {
  if (existsSync(cache)) return;
  const draft = `${cache}.${randomBytes(4).toString("hex")}`;
  mkdirSync(draft, { recursive: true });
  const { PGlite } = await import("@electric-sql/pglite");
  const pglite = await PGlite.create(join(draft, "db"));
  await writeFile(
    join(draft, "db.tar"),
    Buffer.from(await (await pglite.dumpDataDir("none")).arrayBuffer()),
  );
  await pglite.close();
  // Another test file may have got there first.
  if (existsSync(cache)) rmSync(draft, { recursive: true });
  else renameSync(draft, cache);
}
