/** State that this device keeps across a reload. Where storage is refused, it lasts for the page. */
import { useCallback, useSyncExternalStore } from "react";

const values = new Map<string, unknown>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function recall(key: string): unknown {
  try {
    if (!values.has(key))
      values.set(key, JSON.parse(localStorage.getItem(`topboard-${key}`) ?? "null"));
  } catch {
    values.set(key, null);
  }
  return values.get(key);
}

function remember(key: string, value: unknown): void {
  values.set(key, value);
  for (const listener of listeners) listener();
  try {
    localStorage.setItem(`topboard-${key}`, JSON.stringify(value));
  } catch {
    // Only a reload will notice.
  }
}

export function useRemembered<Value>(key: string): [Value | null, (value: Value) => void] {
  const value = useSyncExternalStore(
    subscribe,
    () => recall(key) as Value | null,
    () => null,
  );
  return [value, useCallback((next: Value) => remember(key, next), [key])];
}
