/** Which entry counts, and when a new one must wait for the director. */
import { isDeepEqual } from "@/lib/equality/deep-equal";
import type { TableResult } from "@/lib/bridge/result";
import type { AppliedRuling, Line } from "./record";

export type EntryStatus = "accepted" | "held" | "agreed" | "dismissed";

export const HOLD_REASONS = {
  stale: "Another result was entered for this board first.",
  ruled: "The director has ruled on this board.",
  published: "The game has been published.",
  moved: "The board or the pairs were changed after this was entered.",
} as const;
export type HoldReason = keyof typeof HOLD_REASONS;

export interface Entry {
  id: string;
  seatingId: string;
  baseId: string | null;
  /** Null clears the seating. */
  result: TableResult | null;
  status: EntryStatus;
  heldReason: HoldReason | null;
  settlesId: string | null;
  source: string;
  createdAt: Date;
}

/** The last accepted entry of each seating. `entries` are oldest first. */
export function currentEntries(entries: Entry[]): Map<string, Entry> {
  const accepted = entries.filter((entry) => entry.status === "accepted");
  return new Map(accepted.map((entry) => [entry.seatingId, entry]));
}

/** Held entries that the director has yet to accept or dismiss. */
export function heldEntries(entries: Entry[]): Entry[] {
  const settled = new Set(entries.map((entry) => entry.settlesId));
  return entries.filter((entry) => entry.status === "held" && !settled.has(entry.id));
}

/** Whether a ruling depends on the table result or replaces it. A penalty or a foul does neither. */
export function changesResult({ adjustments }: Pick<AppliedRuling, "adjustments">): boolean {
  return adjustments.some(({ kind }) => kind !== "penalty" && kind !== "fouled");
}

export function scoreRulings(line: Pick<Line, "rulings">): AppliedRuling[] {
  return line.rulings.filter(changesResult);
}

export interface Offer {
  baseId: string | null;
  result: TableResult | null;
  /** The board and contestants that the device was showing. */
  seen?: { board: number; ns: string; ew: string };
  byDirector: boolean;
  /** The director has said what becomes of the rulings on this result. */
  rulingsDecided: boolean;
}

export type Verdict =
  | { status: "accepted" }
  | { status: "agreed"; agreesWith: string | null }
  | { status: "held"; reason: HoldReason };

/** A phone that reconnects late must never undo a correction, so doubt always holds the entry. */
export function judgeEntry(
  offer: Offer,
  line: Line,
  entries: Entry[],
  published: boolean,
): Verdict {
  const history = entries.filter((entry) => entry.seatingId === line.id);
  const current = currentEntries(history).get(line.id);
  const { seen } = offer;
  if (seen && (seen.board !== line.board || seen.ns !== line.ns || seen.ew !== line.ew)) {
    return { status: "held", reason: "moved" };
  }
  if (isDeepEqual(offer.result, line.result)) {
    return { status: "agreed", agreesWith: current?.id ?? null };
  }
  const base = history.find((entry) => entry.id === offer.baseId);
  const baseId = base?.status === "agreed" ? base.baseId : offer.baseId;
  if (baseId !== (current?.id ?? null)) return { status: "held", reason: "stale" };
  if (scoreRulings(line).length > 0 && !offer.rulingsDecided) {
    return { status: "held", reason: "ruled" };
  }
  if (published && !offer.byDirector) return { status: "held", reason: "published" };
  return { status: "accepted" };
}
