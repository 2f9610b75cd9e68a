/** Writes that survive a power cut, and other programs that look at our files. */
import { closeSync, existsSync, fsyncSync, openSync, promises, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ON_WINDOWS } from "./system";

/** What Windows says while OneDrive, Dropbox or a virus scanner is reading a new file. */
const IN_USE = ["EBUSY", "EPERM", "EACCES"];
const PAUSES_MS = [10, 40, 150, 300, 500, 1000, 2000, 3000, 3000];

/** Tries again, for ten seconds in all, while another program holds the file. */
export async function whenFree(step: () => Promise<void> | void): Promise<void> {
  for (const pause of PAUSES_MS) {
    try {
      return await step();
    } catch (error) {
      if (!IN_USE.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      await sleep(pause);
    }
  }
  return step();
}

export async function renameDurably(from: string, to: string): Promise<void> {
  await whenFree(() => promises.rename(from, to));
  syncFolder(dirname(to));
}

/** Moves a folder to a free name beside it, and returns that. */
export async function setAside(folder: string, label: string): Promise<string> {
  let path = `${folder}.${label}`;
  for (let count = 2; existsSync(/* turbopackIgnore: true */ path); count++) {
    path = `${folder}.${label}-${count}`;
  }
  await renameDurably(folder, path);
  return path;
}

export function syncFile(path: string): void {
  flush(path, "r+");
}

/** Makes a new or renamed entry last. Windows has no such call, and its journal needs none. */
export function syncFolder(path: string): void {
  if (!ON_WINDOWS) flush(path, "r");
}

export function syncTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    (entry.isDirectory() ? syncTree : syncFile)(join(folder, entry.name));
  }
  syncFolder(folder);
}

function flush(path: string, mode: string): void {
  const file = openSync(path, mode);
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
