import type { TableResult } from "@/lib/bridge/result";
import type { Seen } from "@/lib/games/entries";

/** What has been typed on one line of a traveler, and not yet sent. */
export interface TravelerDraft {
  text: string;
  /** The entry on screen when typing began. A table's entry that arrives meanwhile is not overwritten. */
  entryId: string | null;
  /** The board and pairs on screen then, which a repair may have changed since. */
  seen: Seen;
  error?: string;
  /** The line has a ruling, and the director has yet to keep or withdraw it. */
  asking?: { result: TableResult | null };
}

export function travelerDraftsKey(gameId: string): string {
  return `travelers:${gameId}`;
}

/** Boards with something typed that is not part of the score yet. */
export function unsavedBoards(drafts: Record<string, TravelerDraft>): number[] {
  const typed = Object.values(drafts).filter(({ text }) => text.trim());
  return [...new Set(typed.map(({ seen }) => seen.board))].sort((a, b) => a - b);
}
