/** PostgreSQL inside this process (PGlite), made safe enough to hold a club's only copy. */
import fs from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import pg from "pg";
import { isDiskFull } from "@/lib/errors/disk-full";
import { UserError } from "@/lib/errors/user-error";
import { setAside, syncFolder, syncTree } from "./disk";
import { diskState, freeBytes, holdReserve, releaseReserve, tryWriting } from "./disk-room";
import { createEngine, type Starter } from "./engine";
import { lockFolder } from "./folder-lock";
import { abandon, asError, onLogWritten, passOnFsync } from "./pglite-files";
import { PgliteSocket } from "./pglite-socket";

export type Embedded = { pool: pg.Pool; close: () => Promise<void> };

/** Opens the database in a data folder, making it on first use. */
export async function openEmbedded(dataFolder: string): Promise<Embedded> {
  const unlock = await lockFolder(dataFolder);
  const folder = join(dataFolder, "db");
  let started = false;
  const check = (): void => {
    // After a crash, an empty database must never quietly take the place of a lost one.
    if (started && !isDatabase(folder)) throw new Error(`The database in ${folder} is gone.`);
    if (isShortOfRoom(dataFolder)) releaseReserve(dataFolder);
    if (started) tryWriting(dataFolder);
  };
  const start: Starter["start"] = async (logged) => {
    const pglite = await (started ? startOnDisk(folder) : startOrMake(folder));
    started = true;
    onLogWritten(pglite, logged);
    holdReserve(dataFolder);
    return pglite;
  };
  try {
    const { pool, close } = await embed(start, check);
    return { pool, close: () => close().finally(unlock) };
  } catch (error) {
    unlock();
    throw cannotOpen(folder, error as NodeJS.ErrnoException);
  }
}

function cannotOpen(folder: string, error: NodeJS.ErrnoException): UserError {
  const remedy = isDiskFull(error)
    ? "the disk is full, so free some room on it"
    : "rename that folder and restore a backup";
  const code = error.code && !isDiskFull(error) ? ` (${error.code})` : "";
  return new UserError(`The database in ${folder} cannot be opened${code}: ${remedy}.`);
}

/** Puts a pg pool in front of a PGlite, which is started again if it crashes. */
export async function embed(start: Starter["start"], check?: () => void): Promise<Embedded> {
  const engine = createEngine({ start, check });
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
    await engine.close();
  };
  return { pool, close };
}

const isDatabase = (folder: string): boolean => fs.existsSync(join(folder, "PG_VERSION"));
const isShortOfRoom = (folder: string): boolean => diskState(freeBytes(folder)) !== "ok";

async function startOrMake(folder: string): Promise<PGlite> {
  const holdsFiles = fs.existsSync(folder) && fs.readdirSync(folder).length > 0;
  // A first start that was cut short leaves this, and half a database that would never open.
  const unfinished = `${folder}.unfinished`;
  if (holdsFiles && !fs.existsSync(unfinished)) return startOnDisk(folder);
  if (holdsFiles) {
    // A club's own database may have been copied in since.
    const club = await startIfClub(folder);
    if (club) {
      fs.rmSync(unfinished);
      return club;
    }
    await setAside(folder, "set-aside");
  }

  fs.writeFileSync(unfinished, "");
  const pglite = await startPglite(folder).catch((error: unknown) => {
    // Made a moment ago, under the lock, so it holds nothing.
    fs.rmSync(folder, { recursive: true, force: true });
    throw error;
  });
  syncTree(folder);
  fs.rmSync(unfinished);
  syncFolder(join(folder, ".."));
  return pglite;
}

/** Topboard makes its tables only in a finished database. */
async function startIfClub(folder: string): Promise<PGlite | undefined> {
  let pglite: PGlite | undefined;
  try {
    pglite = await startOnDisk(folder);
    await pglite.query(`SELECT FROM "Club"`);
    return pglite;
  } catch (error) {
    if (pglite) abandon(pglite);
    if (isDiskFull(error)) throw error;
    return undefined;
  }
}

async function startOnDisk(folder: string): Promise<PGlite> {
  // Without that one file, PGlite would write an empty database over the rest.
  if (!isDatabase(folder)) throw new Error(`${folder} has no PG_VERSION.`);
  return startPglite(folder);
}

async function startPglite(folder: string): Promise<PGlite> {
  const settings = ["fsync=on", "wal_sync_method=fsync"];
  // The log then takes room only as it needs it, not 16 MB at a time, and gives it back.
  if (isShortOfRoom(join(folder, ".."))) settings.push("wal_init_zero=off", "wal_recycle=off");
  // PGlite's own error says no more than that it aborted.
  let complaint: string | undefined;
  const { exitCode } = process;
  const pglite = new PGlite(folder, {
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
      ...settings.flatMap((setting) => ["-c", setting]),
    ],
    onStderr: (line) => {
      complaint ??= /(?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
      return false;
    },
  });
  try {
    await pglite.waitReady;
  } catch (error) {
    abandon(pglite);
    process.exitCode = exitCode;
    if (complaint) throw new Error(`The embedded database did not start: ${complaint}`);
    throw asError(error);
  }
  passOnFsync(pglite, join(folder, "PG_VERSION"));
  return pglite;
}
