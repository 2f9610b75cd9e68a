/** What a table's phone keeps, and the writes that any browser has yet to send. */
import type { BoardDraft } from "@/lib/device/board-draft";
import type { PhonePosition } from "@/lib/device/phone";
import type { SentResult } from "@/lib/device/sent-results";
import type { TableView } from "@/lib/device/table-view";
import type { Write } from "@/lib/device/write";
import { isUnplayed } from "@/lib/games/line-state";
import { versioned } from "./format";
import { drafts, having, listOf, type Shelf } from "./shelf";

/** Only add optional fields: a page kept from an older release may be the one that sends it. */
export const WRITES: Shelf<Write> = {
  prefix: "topboard-queue:",
  format: versioned(
    "write",
    having<Write>({
      id: "string",
      url: "string",
      body: "object",
      order: "number",
      state: "string",
    }),
  ),
};

export const POSITIONS: Shelf<PhonePosition> = {
  prefix: "topboard-table:",
  format: versioned(
    "position",
    having<PhonePosition>({ key: "string", entries: "array", furthest: "number" }),
  ),
};

const view = having<TableView>({ version: "number", sittings: "array", matches: "array" });

export const TABLE_VIEWS: Shelf<TableView> = {
  prefix: "topboard-table:",
  // Version 1 has no names in its travelers, and does not say which boards were played.
  format: versioned("table", view).next(view, (old) => ({
    ...old,
    roomRound: old.clockRound ?? 1,
    sittings: old.sittings.map((sitting) => ({
      ...sitting,
      lines: sitting.lines.map((line) => ({
        ...line,
        played: line.done && !line.ruled && !isUnplayed(line.result),
        traveler: line.traveler.map((row) => ({ ...row, names: { NS: "", EW: "" } })),
      })),
    })),
  })),
};

export const BOARD_DRAFTS = drafts(
  versioned("boards", listOf(having<BoardDraft>({ line: "object", bid: "object" }))),
);

/** By match: who won (1, -1 or 0 for a tie), and the IMPs as typed. */
export const MARGIN_DRAFTS = drafts(
  versioned("margin", having<{ sign?: number; typed: string }>({ typed: "string" })),
);

export const SENT_RESULTS = drafts(
  versioned("results", listOf(having<SentResult>({ id: "string", seatingId: "string" }))),
);
