/** What became of the results entered on a phone, where its round's screen would not show it. */
import { hasMoved, type Seen } from "@/lib/games/entries";
import type { TableView } from "./table-view";
import type { Write } from "./write";

/** It leaves out the result, since the next pair to hold the phone may have yet to play the board. */
export interface SentResult extends Seen {
  id: string;
  seatingId: string;
  /** The game's version on the screen when it was entered. */
  version: number;
}

interface Scene {
  view: TableView;
  readAt: number;
  writes: Write[];
  /** The key of the sitting on the screen. */
  showing?: string;
}

/** Null while there is nothing to explain. */
export function explainSent(sent: SentResult, scene: Scene): string | null {
  const { view, readAt, writes, showing } = scene;
  const write = writes.find(({ id }) => id === sent.id);
  // A refusal is shown on every page already.
  if (write?.state === "refused" || view.version <= sent.version) return null;

  const sitting = view.sittings.find(({ lines }) => lines.some(({ id }) => id === sent.seatingId));
  const line = sitting?.lines.find(({ id }) => id === sent.seatingId);
  const board = `board ${sent.board}`;
  const waiting = write?.state === "waiting";
  const decides = `Your result ${waiting ? "will go" : "has gone"} to the director, who decides whether it counts.`;
  if (!line) return `The director has cut ${board}, or moved it from this table. ${decides}`;
  if (hasMoved(sent, line)) {
    const changed = `The director has changed the pairs or the number of ${board}.`;
    return line.done && !line.held && !waiting ? changed : `${changed} ${decides}`;
  }
  if (waiting || (write?.savedAt ?? 0) >= readAt) return null;
  if (line.held)
    return sitting?.key === showing ? null : `A result for ${board} is held. ${decides}`;
  return (!line.done && !line.excused) || line.result?.kind === "not-played"
    ? `Your result for ${board} does not count. If that is a surprise, call the director.`
    : null;
}
