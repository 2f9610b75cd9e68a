/** All that a browser keeps. Where storage is full or switched off, it lasts as long as the page. */
import type { Shelf } from "@/lib/stored/shelf";

/** Text that storage would not take. */
const unstored = new Map<string, string>();
/** So that reading the same text twice gives the same object. */
const parsed = new Map<string, { text: string; value: unknown }>();
const listeners = new Set<() => void>();
let changes = 0;

function changed(): void {
  changes++;
  for (const listener of listeners) listener();
}

/** Rises with each change, in this tab or another. */
export function revision(): number {
  return changes;
}

export function watch(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener("storage", changed);
  return () => void listeners.delete(listener);
}

/** What cannot be read is left where it is, since a later release may have written it. */
export function recall<Value>({ prefix, format, hours }: Shelf<Value>, key: string): Value | null {
  const name = prefix + key;
  try {
    const text = unstored.get(name) ?? localStorage.getItem(name);
    if (text === null) return null;
    const known = parsed.get(name);
    if (known?.text === text) return known.value as Value;
    const stored = JSON.parse(text) as { at: number; value: unknown };
    if (hours && Date.now() - stored.at > hours * 3_600_000) {
      localStorage.removeItem(name);
      return null;
    }
    const value = format.read(hours ? stored.value : stored);
    parsed.set(name, { text, value });
    return value;
  } catch {
    return null;
  }
}

/** Reading the whole shelf also clears away what is out of date. */
export function recallAll<Value>(shelf: Shelf<Value>, keyStart: string = ""): Value[] {
  let names = [...unstored.keys()];
  try {
    names = [...new Set([...names, ...Object.keys(localStorage)])];
  } catch {
    // Storage is switched off.
  }
  return names.flatMap((name) => {
    const value = name.startsWith(shelf.prefix) && recall(shelf, name.slice(shelf.prefix.length));
    return value && name.startsWith(shelf.prefix + keyStart) ? [value] : [];
  });
}

/** Null forgets it. Returns false if a reload would lose it. */
export function keep<Value>(shelf: Shelf<Value>, key: string, value: Value | null): boolean {
  const name = shelf.prefix + key;
  const stored = value === null ? null : shelf.format.write(value);
  const text = JSON.stringify(shelf.hours ? { at: Date.now(), value: stored } : stored);
  unstored.delete(name);
  try {
    if (value !== null) localStorage.setItem(name, text);
    else localStorage.removeItem(name);
  } catch {
    if (value !== null) unstored.set(name, text);
  }
  changed();
  return !unstored.has(name);
}
