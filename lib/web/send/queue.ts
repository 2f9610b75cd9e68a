/** Keeps writes, and sends them in order until the server answers. It ignores a repeat, so each arrives once. */
import { afterTry, holdsUp, type Write } from "@/lib/device/write";
import { WRITES } from "@/lib/stored/browser";
import { keep, recallAll, revision } from "../kept/store";
import { post } from "./request";

const RETRY_MS = 3000;

/** Writes saved since the page opened, for their receipts. */
const saved = new Map<string, Write>();
const tries = new Map<string, number>();
let list: { at: number; writes: Write[] } | undefined;
let sending: Promise<void> = Promise.resolve();
let next: Promise<void> | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Oldest first. The same array until something changes. */
export function queuedWrites(): Write[] {
  if (list?.at !== revision()) {
    const stored = recallAll(WRITES).filter(({ id }) => !saved.has(id));
    const writes = [...stored, ...saved.values()].sort((a, b) => a.order - b.order);
    list = { at: revision(), writes };
  }
  return list.writes;
}

/** Each has a key of its own, so two tabs cannot lose each other's. */
function put(write: Write): void {
  if (write.state === "saved") {
    saved.set(write.id, write);
    discard(write.id);
  } else if (!keep(WRITES, write.id, write)) keep(WRITES, write.id, { ...write, unstored: true });
}

export function discard(id: string): void {
  keep(WRITES, id, null);
}

const waiting = (): Write[] => queuedWrites().filter(({ state }) => state === "waiting");

async function sendWaiting(): Promise<void> {
  clearTimeout(timer);
  for (const write of waiting()) {
    const outcome = await post(write.url, write.body);
    const after = afterTry(write, outcome, Date.now());
    if (after !== write) put(after);
    const count = (tries.get(write.id) ?? 0) + Number(outcome.state === "waiting");
    tries.set(write.id, count);
    if (holdsUp(outcome, count)) break;
  }
  if (waiting().length > 0) timer = setTimeout(() => void flush(), RETRY_MS);
}

/** Resolves after a pass over the queue that began no earlier than this call. */
export function flush(): Promise<void> {
  next ??= sending.then(() => {
    next = null;
    return (sending = sendWaiting());
  });
  return next;
}

/** Stores a write on the device at once. Resolves after the first try. */
export function enqueue(write: Omit<Write, "order" | "state">): Promise<void> {
  const order = Math.max(Date.now(), (queuedWrites().at(-1)?.order ?? 0) + 1);
  put({ ...write, order, state: "waiting" });
  return flush();
}

export function retry(write: Write): Promise<void> {
  put({ ...write, state: "waiting", error: undefined, answer: undefined });
  return flush();
}
