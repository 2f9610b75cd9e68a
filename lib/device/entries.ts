/** Table results on their way from this device, and how a screen shows them before they arrive. */
import { showResult, type TableResult } from "@/lib/bridge/result";
import { type Entry, hasMoved, type Seen } from "@/lib/games/entries";
import type { Write } from "./write";

/** A board as a screen showed it. An entry names this, so that it overwrites nothing newer. */
export interface EntryBase extends Seen {
  id: string;
  /** The entry behind the result shown. */
  entryId: string | null;
}

export interface EnterableLine extends EntryBase {
  result: TableResult | null;
  /** On this device only, so far. */
  waiting?: boolean;
}

interface NewEntry {
  id: string;
  result: TableResult | null;
  rulings?: "keep" | "withdraw";
}

type EntryBody = NewEntry & { seatingId: string; baseId: string | null; seen: Seen };

export function entryWrite(
  url: string,
  { id: seatingId, board, ns, ew, entryId }: EntryBase,
  entry: NewEntry,
): Pick<Write, "id" | "url" | "body" | "label"> {
  const body: EntryBody = { ...entry, seatingId, baseId: entryId, seen: { board, ns, ew } };
  const label = `Board ${board}: ${entry.result ? showResult(entry.result) : "cleared"}`;
  return { id: entry.id, url, body, label };
}

/** Lays this device's entries over lines that were read from the server at `readAt`. */
export function withQueued<Line extends EnterableLine>(
  lines: Line[],
  writes: Write[],
  url: string,
  readAt: number,
): Line[] {
  const unread = writes.filter(
    (write) =>
      write.url === url &&
      write.state !== "refused" &&
      (write.answer as Entry | undefined)?.status !== "held" &&
      (write.savedAt ?? Infinity) >= readAt,
  );
  return lines.map((line) => {
    const write = unread.findLast(({ body }) => (body as EntryBody).seatingId === line.id);
    if (!write) return line;
    const { result, seen } = write.body as EntryBody;
    if (hasMoved(seen, line)) return line;
    return { ...line, result, entryId: write.id, waiting: write.state === "waiting" };
  });
}
