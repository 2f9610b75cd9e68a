import { useSyncExternalStore } from "react";
import { type QueueItem, queueItems, watchQueue } from "./store";

const NONE: QueueItem[] = [];

/** This device's writes, oldest first: waiting, refused, and those sent since the page opened. */
export function useQueue(): QueueItem[] {
  return useSyncExternalStore(watchQueue, queueItems, () => NONE);
}
