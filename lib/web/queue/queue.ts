/** Sends queued writes in order until the server answers. It ignores a repeat, so each arrives once. */
import { type Answer, requestJson } from "../request-json";
import { putItem, type QueueItem, queueItems, removeItem } from "./store";

export type { QueueItem };
export const discard = removeItem;

const RETRY_MS = 3000;
/** After this many server faults, an item stops holding up the ones behind it. */
const PATIENCE = 5;

const faults = new Map<string, number>();
let sending: Promise<void> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Records the answer, and says whether to go on to the next item. */
function settle(item: QueueItem, answer: Answer | null): boolean {
  if (!answer) return false;
  const { status, json, error } = answer;
  if (status === 200) {
    putItem({ ...item, state: "sent", receipt: json, sentAt: Date.now(), error: undefined });
    return true;
  }
  const temporary = status === 401 || status === 429 || status >= 500;
  if (item.error !== error || !temporary)
    putItem({ ...item, state: temporary ? "waiting" : "refused", error });
  if (status < 500) return status !== 429;
  faults.set(item.id, (faults.get(item.id) ?? 0) + 1);
  return (faults.get(item.id) ?? 0) > PATIENCE;
}

async function sendWaiting(): Promise<void> {
  clearTimeout(timer);
  for (const item of queueItems().filter(({ state }) => state === "waiting")) {
    if (!settle(item, await requestJson(item.url, item.body))) break;
  }
  if (queueItems().some(({ state }) => state === "waiting"))
    timer = setTimeout(() => void flush(), RETRY_MS);
}

let next: Promise<void> | null = null;

/** Resolves after a pass over the queue that began no earlier than this call. */
export function flush(): Promise<void> {
  next ??= sending.then(() => {
    next = null;
    return (sending = sendWaiting());
  });
  return next;
}

/** Stores a write on the device at once. Resolves to how it stands after the first try. */
export async function enqueue(
  write: Pick<QueueItem, "id" | "url" | "body" | "label">,
): Promise<QueueItem> {
  const order = Math.max(Date.now(), (queueItems().at(-1)?.order ?? 0) + 1);
  const item: QueueItem = { ...write, order, state: "waiting" };
  putItem(item);
  await flush();
  return queueItems().find(({ id }) => id === item.id) ?? item;
}

export function retry(item: QueueItem): Promise<void> {
  putItem({ ...item, state: "waiting", error: undefined });
  return flush();
}
