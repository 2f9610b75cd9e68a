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
    return kept && Date.now() - kept.at < KEPT_FOR_MS ? kept.value : null;
  } catch {
    return null;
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
