/** Table results on their way from this device, and how a screen shows them before they arrive. */
import { showResult, type TableResult } from "@/lib/bridge/result";
import type { EntryInput, EntryReceipt } from "@/lib/club/games/entries";
import { hasMoved, type Seen } from "@/lib/games/entries";
import { enqueue, type QueueItem } from "./queue";

export interface EnterableLine {
  id: string;
  board: number;
  ns: string;
  ew: string;
  result: TableResult | null;
  /** The entry behind `result`. */
  entryId: string | null;
  /** On this device only, so far. */
  waiting?: boolean;
}

export function queueEntry(
  url: string,
  { id: seatingId, board, ns, ew, entryId }: EnterableLine,
  entry: { id: string; result: TableResult | null; rulings?: EntryInput["rulings"] },
): Promise<QueueItem> {
  const body = { ...entry, seatingId, baseId: entryId, seen: { board, ns, ew } };
  const label = `Board ${board}: ${entry.result ? showResult(entry.result) : "cleared"}`;
  return enqueue({ id: entry.id, url, body, label });
}

export function wasHeld(item: QueueItem): boolean {
  return (item.receipt as EntryReceipt | undefined)?.status === "held";
}

/** Lays this device's entries over lines that were read from the server at `readAt`. */
export function withQueued<Line extends EnterableLine>(
  lines: Line[],
  queue: QueueItem[],
  url: string,
  readAt: number,
): Line[] {
  const unread = queue
    .filter((item) => item.url === url && item.state !== "refused" && !wasHeld(item))
    .filter((item) => (item.sentAt ?? Infinity) >= readAt);
  const latest = new Map(unread.map((item) => [(item.body as EntryInput).seatingId, item]));
  return lines.map((line) => {
    const item = latest.get(line.id);
    if (!item) return line;
    const { result, seen } = item.body as Pick<EnterableLine, "result"> & { seen: Seen };
    if (hasMoved(seen, line)) return line;
    return { ...line, result, entryId: item.id, waiting: item.state === "waiting" };
  });
}
