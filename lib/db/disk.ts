/** Writes that survive a power cut. */
import { closeSync, fsyncSync, openSync, readdirSync } from "node:fs";
import { join } from "node:path";

export function syncFile(path: string): void {
  flush(path, "r+");
}

/** Makes a new or renamed entry last. Windows has no such call, and its journal needs none. */
export function syncFolder(path: string): void {
  if (process.platform !== "win32") flush(path, "r");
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
