import { useSyncExternalStore } from "react";
import type { Shelf } from "@/lib/stored/shelf";
import { keep, recall, watch } from "./store";

/** State that this device keeps across a reload. Null until the page has come alive. */
export function useKept<Value>(
  shelf: Shelf<Value>,
  key: string,
): [Value | null, (value: Value | null) => void] {
  const value = useSyncExternalStore(
    watch,
    () => recall(shelf, key),
    () => null,
  );
  return [value, (next) => void keep(shelf, key, next)];
}

/** False on the server and until the page has come alive, when there is no storage to read. */
export function useInBrowser(): boolean {
  return useSyncExternalStore(
    watch,
    () => true,
    () => false,
  );
}
