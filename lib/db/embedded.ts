/** PostgreSQL inside this process (PGlite), made safe enough to hold a club's only copy. */
import fs from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import pg from "pg";
import { UserError } from "@/lib/errors/user-error";
import { syncTree } from "./disk";
import { lockFolder } from "./folder-lock";
import { type Engine, PgliteSocket } from "./pglite-socket";

export type Embedded = { pool: pg.Pool; close: () => Promise<void> };

/** Opens the database in a data folder, making it on first use. */
export async function openEmbedded(dataFolder: string): Promise<Embedded> {
  const unlock = await lockFolder(dataFolder);
  try {
    const folder = join(dataFolder, "db");
    let started = false;
    const { pool, close } = await embed(() => {
      // After a crash, an empty database must never quietly take the place of a lost one.
      if (started && !fs.existsSync(join(folder, "PG_VERSION"))) {
        return Promise.reject(new Error(`The database in ${folder} is gone.`));
      }
      return startOnDisk(folder);
    }).catch(({ code }: NodeJS.ErrnoException) => {
      // PGlite itself says no more than that it aborted.
      const remedy = "check that its disk has room, or rename that folder and restore a backup";
      throw new UserError(
        `The database in ${folder} cannot be opened${code ? ` (${code})` : ""}: ${remedy}.`,
      );
    });
    started = true;
    return { pool, close: () => close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Puts a pg pool in front of a PGlite, which is started again if it crashes. */
export async function embed(start: () => Promise<PGlite>): Promise<Embedded> {
  let current: Promise<PGlite> | undefined;
  const engine: Engine = {
    running: () =>
      (current ??= start().catch((error: unknown) => {
        current = undefined;
        throw error;
      })),
    crashed: () => (current = undefined),
  };
  await engine.running();
  const pool = new pg.Pool({
    // PGlite has one session. With a second connection, transactions mix and writes are lost.
    max: 1,
    idleTimeoutMillis: 0,
    user: "postgres",
    ssl: false,
    stream: () => new PgliteSocket(engine),
  });
  const close = async (): Promise<void> => {
    await pool.end();
    await (await current)?.close();
  };
  return { pool, close };
}

async function startOnDisk(folder: string): Promise<PGlite> {
  // A first start that was cut short leaves half a database, which would never open.
  const unfinished = `${folder}.unfinished`;
  if (fs.existsSync(unfinished)) fs.rmSync(folder, { recursive: true, force: true });
  const isNew = !fs.existsSync(folder);
  if (isNew) fs.writeFileSync(unfinished, "");

  const pglite = await PGlite.create(folder, {
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
      "-c",
      "fsync=on",
      "-c",
      "wal_sync_method=fsync",
    ],
  });
  passOnFsync(pglite, join(folder, "PG_VERSION"));

  if (isNew) {
    syncTree(folder);
    fs.rmSync(unfinished);
  }
  return pglite;
}

/** As much of Emscripten's file layer as is used here. */
type FileOperations = { fsync?: (stream: { nfd?: number; node: { mode: number } }) => number };
type FileLayer = {
  lookupPath: (path: string) => { node: { stream_ops: FileOperations } };
  isDir: (mode: number) => boolean;
};

/** EIO, as WebAssembly's system interface numbers it. */
const IO_ERROR = 29;

/** PGlite's file layer ignores fsync, so a power cut could lose what was reported as saved. */
function passOnFsync(pglite: PGlite, versionFile: string): void {
  const files = pglite.Module.FS as unknown as FileLayer;
  files.lookupPath("/pglite/data/PG_VERSION").node.stream_ops.fsync = (stream) => {
    // Windows cannot flush a folder.
    const skip = process.platform === "win32" && files.isDir(stream.node.mode);
    try {
      if (stream.nfd === undefined || skip) return 0;
      fs.fsyncSync(stream.nfd);
      // A deleted file takes writes without complaint, and keeps none of them.
      return fs.existsSync(versionFile) ? 0 : IO_ERROR;
    } catch {
      return IO_ERROR;
    }
  };
}
