/** A note beside the embedded database, for a later release whose PostgreSQL cannot open it. */
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import manifest from "@/package.json";
import { syncFile } from "./disk";

/** Later releases read this: add optional fields, and rename none. */
const noteSchema = z.object({
  release: z.string(),
  /** Left by a clean stop, if a backup held every row. */
  covered: z
    .object({
      backup: z.string(),
      tally: z.object({ rows: z.number(), versions: z.number().optional() }),
      control: z.string(),
    })
    .optional(),
});

export type LastUse = z.output<typeof noteSchema>;
export type Cover = Omit<NonNullable<LastUse["covered"]>, "control">;

const noteIn = (dataFolder: string): string => join(dataFolder, "db.json");

/** PostgreSQL rewrites this file at every start, even under a release that leaves no note. */
function controlHash(dataFolder: string): string {
  const control = readFileSync(join(dataFolder, "db/global/pg_control"));
  return createHash("sha256").update(control).digest("hex");
}

/** Give `cover` only once the database is closed. */
export function noteUse(dataFolder: string, cover?: Cover): void {
  try {
    const covered = cover && { ...cover, control: controlHash(dataFolder) };
    const note: LastUse = { release: manifest.version, covered };
    writeFileSync(noteIn(dataFolder), `${JSON.stringify(note, null, 2)}\n`);
    syncFile(noteIn(dataFolder));
  } catch {
    // A full disk must not stop the club. Without the note, an upgrade refuses and loses nothing.
  }
}

/** Has `covered` only if the database has not been started since. */
export function lastUse(dataFolder: string): LastUse | undefined {
  try {
    const { release, covered } = noteSchema.parse(
      JSON.parse(readFileSync(noteIn(dataFolder), "utf8")),
    );
    return covered?.control === controlHash(dataFolder) ? { release, covered } : { release };
  } catch {
    return undefined;
  }
}
