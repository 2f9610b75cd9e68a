/** Where writes wait on the device. Each has a key of its own, so two tabs cannot lose each other's. */

export interface QueueItem {
  /** The id inside `body`, which makes a repeat harmless. */
  id: string;
  url: string;
  body: unknown;
  /** What it is, for people: `Board 7: 4♠ N +1`. */
  label: string;
  order: number;
  state: "waiting" | "sent" | "refused";
  /** The server's answer, and when it came. */
  receipt?: unknown;
  sentAt?: number;
  error?: string;
  /** The device would not store it, so it lasts only while this page is open. */
  unstored?: boolean;
}

const PREFIX = "topboard-queue:";

/** Sent items, kept for their receipts, and any that storage refused. */
const inMemory = new Map<string, QueueItem>();
const listeners = new Set<() => void>();
let snapshot: QueueItem[] | null = null;

function stored(): QueueItem[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap(
      (key) => (JSON.parse(localStorage.getItem(key) ?? "null") as QueueItem | null) ?? [],
    );
  } catch {
    return [];
  }
}

function changed(): void {
  snapshot = null;
  for (const listener of listeners) listener();
}

/** Oldest first. The same array until something changes. */
export function queueItems(): QueueItem[] {
  snapshot ??= [...stored().filter(({ id }) => !inMemory.has(id)), ...inMemory.values()].sort(
    (a, b) => a.order - b.order,
  );
  return snapshot;
}

export function putItem(item: QueueItem): void {
  inMemory.delete(item.id);
  if (item.state === "sent") inMemory.set(item.id, item);
  try {
    if (item.state === "sent") localStorage.removeItem(PREFIX + item.id);
    else localStorage.setItem(PREFIX + item.id, JSON.stringify(item));
  } catch {
    inMemory.set(item.id, { ...item, unstored: true });
  }
  changed();
}

export function removeItem(id: string): void {
  if (!inMemory.delete(id)) localStorage.removeItem(PREFIX + id);
  changed();
}

export function watchQueue(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener("storage", changed);
  return () => void listeners.delete(listener);
}
