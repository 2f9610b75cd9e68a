/** How much room a disk has left, and the reserve that lets the database recover on a full one. */
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";

export const MEGABYTE = 1024 * 1024;

export type DiskState = "ok" | "low" | "full";

/** Two files of PostgreSQL's log. With less, any write may be the one that fails. */
const FULL_BELOW = 32 * MEGABYTE;
const LOW_BELOW = 500 * MEGABYTE;
const RESERVE = 24 * MEGABYTE;

/** A disk that cannot be measured is taken to have room. */
export function freeBytes(folder: string): number {
  try {
    return availableOn(fs.statfsSync(folder));
  } catch {
    return Infinity;
  }
}

/** For a folder that may be on a network, where asking can take long. */
export function freeBytesLater(folder: string): Promise<number> {
  return fs.promises.statfs(folder).then(availableOn, () => Infinity);
}

/** Some network and synchronized drives give their size as nothing. */
function availableOn({ blocks, bavail, bsize }: fs.StatsFs): number {
  return blocks > 0 ? bavail * bsize : Infinity;
}

export function diskState(free: number): DiskState {
  if (free < FULL_BELOW) return "full";
  return free < LOW_BELOW ? "low" : "ok";
}

const reserveIn = (dataFolder: string): string => join(dataFolder, "db.reserve");

/** Takes at most half of what is free, so that the reserve is never what fills the disk. */
export function holdReserve(dataFolder: string): void {
  const path = reserveIn(dataFolder);
  const held = fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const wanted = Math.min(RESERVE, (freeBytes(dataFolder) + held) / 2);
  // Zeros would take no room on a disk that compresses.
  const block = randomBytes(MEGABYTE);
  try {
    for (let size = held; size + MEGABYTE <= wanted; size += MEGABYTE) {
      fs.appendFileSync(path, block);
    }
  } catch {
    // The database runs without it.
  }
}

export function releaseReserve(dataFolder: string): void {
  fs.rmSync(reserveIn(dataFolder), { force: true });
}

/** Throws unless the disk takes a small write. Far cheaper than a start of the database that fails. */
export function tryWriting(folder: string): void {
  const path = join(folder, "db.trial");
  const file = fs.openSync(path, "w");
  try {
    fs.writeSync(file, randomBytes(8192));
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
    fs.rmSync(path, { force: true });
  }
}
