/** What has been typed and not yet sent. It outlives a change of board or of page, so nothing typed is lost. */
import { useState } from "react";
import type { TableResult } from "@/lib/bridge/result";
import type { TravelerLine } from "@/lib/club/games/travelers";
import { entryWrite } from "@/lib/device/entries";
import { type TravelerDraft, travelerDraftsKey } from "@/lib/device/traveler-draft";
import { isUserError } from "@/lib/errors/user-error";
import { readTypedResult, writeTypedResult } from "@/lib/games/typed-result";
import { TRAVELER_DRAFTS } from "@/lib/stored/browser-director";
import { recall } from "@/lib/web/kept/store";
import { useKept } from "@/lib/web/kept/use-kept";
import { newId } from "@/lib/web/new-id";
import { enqueue } from "@/lib/web/send/queue";

export interface TravelerDrafts {
  of: (line: TravelerLine) => TravelerDraft | undefined;
  type: (line: TravelerLine, text: string) => void;
  drop: (line: TravelerLine) => void;
  /** False when the line needs more from the director. */
  send: (line: TravelerLine, above?: TravelerLine, rulings?: "keep" | "withdraw") => boolean;
}

export function typedOf(result: TableResult | null): string {
  return result ? writeTypedResult(result) : "";
}

function read(text: string, line: TravelerLine, above?: TravelerLine): TableResult | null {
  if (/^clear$/i.test(text)) return null;
  const ditto = /^["“”']$/.test(text) && typedOf(above?.result ?? null);
  const result = readTypedResult(ditto || text, line.vulnerable);
  const old = line.result;
  const sameLeader =
    result.kind === "played" && old?.kind === "played" && old.declarer === result.declarer;
  return sameLeader && old.lead ? { ...result, lead: old.lead } : result;
}

/** It needs the director before it can be sent. */
export function isStuck(draft?: TravelerDraft): boolean {
  return Boolean(draft?.error ?? draft?.asking);
}

const LEFT_OVER = "Not saved yet. Press Enter to save it, or Escape to drop it.";

export function useDrafts(gameId: string, url: string): TravelerDrafts {
  const key = travelerDraftsKey(gameId);
  const [kept, setKept] = useKept(TRAVELER_DRAFTS, key);
  const drafts = kept ?? {};
  // A draft from an earlier visit would otherwise pass for an entered result.
  const [typedOn, setTypedOn] = useState<string>();

  function set({ id }: TravelerLine, draft?: TravelerDraft): void {
    const { [id]: _old, ...others } = recall(TRAVELER_DRAFTS, key) ?? {};
    const all = draft ? { ...others, [id]: draft } : others;
    setKept(Object.keys(all).length > 0 ? all : null);
  }

  return {
    of({ id }) {
      const draft = drafts[id];
      return draft && id !== typedOn && !isStuck(draft) ? { ...draft, error: LEFT_OVER } : draft;
    },
    type(line, text) {
      const { board, ns, ew } = line;
      const { entryId, seen } = drafts[line.id] ?? { ...line, seen: { board, ns, ew } };
      setTypedOn(line.id);
      set(line, { text, entryId, seen });
    },
    drop: (line) => set(line),
    send(line, above, rulings) {
      const draft = drafts[line.id];
      if (!draft) return true;
      try {
        const text = draft.text.trim();
        const result = text ? read(text, line, above) : line.result;
        const changed = typedOf(result) !== typedOf(line.result);
        if (changed && line.ruled && !rulings) {
          set(line, { ...draft, asking: { result } });
          return false;
        }
        if (changed)
          void enqueue(
            entryWrite(
              url,
              { ...draft.seen, id: line.id, entryId: draft.entryId },
              { id: newId(), result, rulings },
            ),
          );
        set(line);
        return true;
      } catch (error) {
        if (!isUserError(error)) throw error;
        set(line, { ...draft, error: error.message });
        return false;
      }
    },
  };
}
