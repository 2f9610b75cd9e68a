/** Keeps unfinished work on the device, so that a reload or a locked phone loses nothing. */
import { useSyncExternalStore } from "react";

const PREFIX = "topboard-draft:";
const KEPT_FOR_MS = 12 * 3_600_000;

/** False on the server and until the page has come alive, when there is no storage to read. */
export function useInBrowser(): boolean {
  return useSyncExternalStore(
    () => () => undefined,
    () => true,
    () => false,
  );
}

export function readKept<Value>(key: string): Value | null {
  try {
    const text = localStorage.getItem(PREFIX + key);
    const kept = text ? (JSON.parse(text) as { at: number; value: Value }) : null;
    if (kept && Date.now() - kept.at < KEPT_FOR_MS) return kept.value;
    localStorage.removeItem(PREFIX + key);
    return null;
  } catch {
    return null;
  }
}

/** Reading every draft, not only those asked for, also clears away the old ones. */
export function readAllKept<Value>(keyStart: string): Value[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => {
        const value = readKept<Value>(key.slice(PREFIX.length));
        return value && key.startsWith(PREFIX + keyStart) ? [value] : [];
      });
  } catch {
    return [];
  }
}

/** Null forgets it. */
export function keep(key: string, value: object | null): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify({ at: Date.now(), value }));
  } catch {
    // With storage full or switched off the wizard still works, until the page is closed.
  }
}
