import { useSyncExternalStore } from "react";
import type { Write } from "@/lib/device/write";
import { watch } from "../kept/store";
import { queuedWrites } from "./queue";

const NONE: Write[] = [];

/** This device's writes, oldest first: waiting, refused, and those saved since the page opened. */
export function useQueue(): Write[] {
  return useSyncExternalStore(watch, queuedWrites, () => NONE);
}
