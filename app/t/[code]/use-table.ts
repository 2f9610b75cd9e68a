/** Joins a table's live view, the queue and what the phone keeps to the phone's pure state. */
import { useEffect } from "react";
import type { TableResult } from "@/lib/bridge/result";
import type { BoardDraft } from "@/lib/device/board-draft";
import { type EntryBase, entryWrite } from "@/lib/device/entries";
import {
  afterEntry,
  afterMove,
  type PhoneSitting,
  type PhoneState,
  phoneState,
} from "@/lib/device/phone";
import { explainSent } from "@/lib/device/sent-results";
import type { TableView } from "@/lib/device/table-view";
import { BOARD_DRAFTS, POSITIONS, SENT_RESULTS, TABLE_VIEWS } from "@/lib/stored/browser";
import { keep } from "@/lib/web/kept/store";
import { useKept } from "@/lib/web/kept/use-kept";
import { useLiveJson } from "@/lib/web/live/use-live-json";
import { newId } from "@/lib/web/new-id";
import { enqueue } from "@/lib/web/send/queue";
import { useQueue } from "@/lib/web/send/use-queue";

export interface Table extends PhoneState {
  api: string;
  view: TableView;
  connected: boolean;
  refusal?: string;
  drafts: BoardDraft[];
  /** What became of results that the round's screen no longer shows. */
  notes: { id: string; text: string }[];
  dismiss: (id: string) => void;
  keepDraft: (draft: BoardDraft) => void;
  moveTo: (sitting: PhoneSitting) => void;
  enter: (line: EntryBase, result: TableResult) => void;
  callDirector: (seatingId?: string) => void;
}

export function useTable(code: string, initial: TableView): Table {
  const api = `/api/v1/tables/${code}`;
  const [position, setPosition] = useKept(POSITIONS, `${code}:place`);
  const [lastRead] = useKept(TABLE_VIEWS, `${code}:view`);
  const [keptDrafts, setDrafts] = useKept(BOARD_DRAFTS, `boards:${code}`);
  const [keptSent, setSent] = useKept(SENT_RESULTS, `sent:${code}`);
  const proof = (position?.entries ?? []).map((id) => `entry=${id}`).join("&");
  const live = useLiveJson(
    proof ? `${api}?${proof}` : api,
    initial,
    (shown, { section, table, board }) => {
      const watched = shown.sittings.some(({ lines }) =>
        lines.some((line) => line.board === board && line.traveler.length > 0),
      );
      // The other table's last board is what ends a team match.
      const awaited =
        shown.teams &&
        shown.sittings.some(
          ({ lines }) =>
            lines.every((line) => line.done) && lines.some((line) => line.board === board),
        );
      return watched || awaited || (section === shown.section && table === shown.table);
    },
  );
  const { readAt } = live;
  // After a reload with no network, the page itself may be older than the last view that was read.
  const view =
    readAt === 0 && lastRead && lastRead.version >= initial.version ? lastRead : live.view;
  useEffect(() => {
    if (readAt > 0) keep(TABLE_VIEWS, `${code}:view`, live.view);
  }, [code, readAt, live.view]);

  const writes = useQueue();
  const state = phoneState(view, { position, writes, api, readAt });
  const [drafts, sent] = [keptDrafts ?? [], keptSent ?? []];
  const otherDrafts = (id: string): BoardDraft[] => drafts.filter(({ line }) => line.id !== id);

  return {
    ...state,
    api,
    view,
    connected: live.connected,
    refusal: live.refusal,
    drafts,
    notes: sent.flatMap((each) => {
      const text = explainSent(each, { view, readAt, writes, showing: state.sitting?.key });
      return text ? { id: each.id, text } : [];
    }),
    dismiss: (id) => setSent(sent.filter((each) => each.id !== id)),
    keepDraft: (draft) => setDrafts([...otherDrafts(draft.line.id), draft]),
    moveTo: (sitting) => state.position && setPosition(afterMove(state.position, sitting)),
    enter(line, result) {
      const id = newId();
      const { id: seatingId, board, ns, ew } = line;
      void enqueue(entryWrite(`${api}/entries`, line, { id, result }));
      setDrafts(otherDrafts(seatingId));
      setSent([
        ...sent.filter((each) => each.seatingId !== seatingId),
        { id, seatingId, board, ns, ew, version: view.version },
      ]);
      if (state.position) setPosition(afterEntry(state.position, id));
    },
    callDirector(seatingId) {
      const body = { id: newId(), callId: newId(), action: "call", seatingId: seatingId ?? null };
      void enqueue({ id: body.id, url: `${api}/calls`, body, label: "A call for the director" });
    },
  };
}
