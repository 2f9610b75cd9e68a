/** A board's result, part of the way through being tapped in. */
import type { Card } from "@/lib/bridge/card";
import type { Contract } from "@/lib/bridge/contract";
import type { TableResult } from "@/lib/bridge/result";
import type { Seat } from "@/lib/bridge/seat";
import { hasMoved } from "@/lib/games/entries";
import type { PhoneLine } from "./phone";

export type Bid = Partial<Contract> & { declarer?: Seat };

export interface BoardDraft {
  /** As it stood when tapping began, so that a change meanwhile is never overwritten. */
  line: Pick<PhoneLine, "id" | "board" | "ns" | "ew" | "entryId" | "vulnerable" | "done">;
  bid: Bid;
  lead?: Card;
  askingLead?: boolean;
  /** Complete, and waiting for the opponents to agree. */
  result?: TableResult;
}

/** What was tapped in for this board, unless the board has changed since. */
export function draftFor(line: PhoneLine, drafts: BoardDraft[]): BoardDraft | undefined {
  return drafts.find(
    ({ line: was }) =>
      was.id === line.id &&
      was.entryId === line.entryId &&
      was.done === line.done &&
      !hasMoved(was, line),
  );
}

export function newDraft(line: PhoneLine): BoardDraft {
  const { id, board, ns, ew, entryId, vulnerable, done } = line;
  return { line: { id, board, ns, ew, entryId, vulnerable, done }, bid: {} };
}

/** One screen back. Null from the first. */
export function stepBack(draft: BoardDraft): BoardDraft | null {
  const { level, strain, declarer } = draft.bid;
  if (draft.result) return { ...draft, result: undefined };
  if (draft.askingLead) return { ...draft, askingLead: false };
  return level && strain && declarer
    ? { ...draft, bid: { ...draft.bid, declarer: undefined } }
    : null;
}
