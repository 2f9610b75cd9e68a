/** A table phone's state: the server's view, this phone's own entries, and the round it is in. */
import { useEffect, useMemo } from "react";
import type { TableResult } from "@/lib/bridge/result";
import type { TableLine, TableSitting, TableView } from "@/lib/club/room/table-view";
import { currentSitting, isUnplayed } from "@/lib/games/room/progress";
import { useLiveJson } from "@/lib/web/live/use-live-json";
import { newId } from "@/lib/web/new-id";
import { enqueue } from "@/lib/web/queue/queue";
import { queueEntry, withQueued } from "@/lib/web/queue/queued-entries";
import { useQueue } from "@/lib/web/queue/use-queue";
import { useRemembered } from "@/lib/web/use-remembered";

export type PhoneLine = TableLine & { waiting?: boolean };
export type PhoneSitting = Omit<TableSitting, "lines"> & { lines: PhoneLine[] };

interface PhonePosition {
  key: string;
  /** This phone's entries in that sitting, which is what lets it see the results. */
  entries: string[];
  /** The latest sitting with a result when the phone came here. A later one means the table has moved on. */
  furthest: number;
}

export interface Table {
  api: string;
  view: TableView;
  connected: boolean;
  refusal?: string;
  sittings: PhoneSitting[];
  sitting?: PhoneSitting;
  call: "none" | "waiting" | "called";
  moveTo: (sitting: PhoneSitting) => void;
  enter: (line: PhoneLine, result: TableResult) => void;
  callDirector: (line?: PhoneLine) => void;
}

export function isLatePlay(line: PhoneLine): boolean {
  return line.result?.kind === "late-play" && !line.ruled;
}

const isDone = (line: PhoneLine): boolean => line.done || line.excused;

function likelySitting(
  sittings: PhoneSitting[],
  clockRound: number | null,
): PhoneSitting | undefined {
  const reached = currentSitting(sittings, isDone);
  const timed = sittings.find(({ round }) => round === clockRound);
  return timed && reached && timed.round > reached.round ? timed : reached;
}

export function useTable(code: string, initial: TableView): Table {
  const api = `/api/v1/tables/${code}`;
  const [place, setPlace] = useRemembered<PhonePosition>(`table:${code}:place`);
  const [lastRead, setLastRead] = useRemembered<TableView>(`table:${code}:view`);
  const proof = (place?.entries ?? []).map((id) => `entry=${id}`).join("&");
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
  // After a reload with no network, the page itself may be older than the last view that was read.
  const view =
    live.readAt === 0 && lastRead && lastRead.version >= initial.version ? lastRead : live.view;
  useEffect(() => {
    if (live.readAt > 0) setLastRead(live.view);
  }, [live.readAt, live.view, setLastRead]);

  const queue = useQueue();
  const sittings = useMemo(
    () =>
      view.sittings.map((sitting) => {
        const mine = sitting.key === place?.key && place.entries.length > 0;
        const lines = withQueued<PhoneLine>(
          sitting.lines,
          queue,
          `${api}/entries`,
          live.readAt,
        ).map((line) => ({
          ...line,
          done: line.done || line.result !== null,
          ...(!mine && !isUnplayed(line.result) && { result: null, ruling: null, traveler: [] }),
        }));
        return { ...sitting, lines };
      }),
    [view, place, queue, api, live.readAt],
  );
  const furthest = sittings.findLastIndex(({ lines }) => lines.some(isDone));
  const chosen = sittings.findIndex(({ key }) => key === place?.key);
  const stays = place && chosen !== -1 && furthest <= Math.max(chosen, place.furthest);
  const sitting = stays ? sittings[chosen] : likelySitting(sittings, view.clockRound);
  const calls = queue.filter(({ url, state }) => url === `${api}/calls` && state === "waiting");

  return {
    api,
    view,
    sittings,
    sitting,
    connected: live.connected,
    refusal: live.refusal,
    call: calls.length > 0 ? "waiting" : view.directorCalled ? "called" : "none",
    moveTo: ({ key }) => setPlace({ key, entries: [], furthest }),
    enter(line, result) {
      const id = newId();
      void queueEntry(`${api}/entries`, line, { id, result });
      if (sitting)
        setPlace({
          key: sitting.key,
          entries: [...(stays ? place.entries : []), id].slice(-40),
          furthest,
        });
    },
    callDirector(line) {
      const body = { id: newId(), callId: newId(), action: "call", seatingId: line?.id ?? null };
      void enqueue({ id: body.id, url: `${api}/calls`, body, label: "A call for the director" });
    },
  };
}
