/** What has been typed and not yet sent. It outlives a change of board, so nothing typed is lost. */
import { useState } from "react";
import type { TableResult } from "@/lib/bridge/result";
import type { TravelerLine } from "@/lib/club/games/travelers";
import { isUserError } from "@/lib/errors/user-error";
import { readTypedResult, writeTypedResult } from "@/lib/games/typed-result";
import { newId } from "@/lib/web/new-id";
import { queueEntry } from "@/lib/web/queue/queued-entries";

export interface TravelerDraft {
  text: string;
  /** The entry on screen when typing began. A table's entry that arrives meanwhile is not overwritten. */
  entryId: string | null;
  error?: string;
  /** The line has a ruling, and the director has yet to keep or withdraw it. */
  asking?: { result: TableResult | null };
}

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

export function useDrafts(url: string): TravelerDrafts {
  const [drafts, setDrafts] = useState<Record<string, TravelerDraft | undefined>>({});
  const set = (line: TravelerLine, draft?: TravelerDraft): void =>
    setDrafts((all) => ({ ...all, [line.id]: draft }));

  return {
    of: (line) => drafts[line.id],
    type: (line, text) => set(line, { text, entryId: (drafts[line.id] ?? line).entryId }),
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
          void queueEntry(
            url,
            { ...line, entryId: draft.entryId },
            { id: newId(), result, rulings },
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
