/** A call and its history as pages show them. Whoever calls these has decided who may see them. */
import { summaryOf } from "@/lib/calls/effects";
import { titleOfKind } from "@/lib/calls/kinds";
import { showPlace, showSides } from "@/lib/calls/place";
import type { CallStatus } from "@/lib/calls/status";
import type { Tx } from "@/lib/db/client";
import { explainLine } from "@/lib/game/explain-line";
import type { GameRecord, Line } from "@/lib/game/record";
import type { Step } from "@/lib/laws/engine/step";
import type { CallState } from "../games/state";
import { fromJson } from "../json";
import { bodyOf } from "./next-step";

export interface CallHeading {
  id: string;
  kind: string;
  title: string;
  status: CallStatus;
  seatingId: string | null;
  board: number | null;
  /** `Board 7 · Table 3`. */
  place: string;
  /** `Pair 3NS v Pair 5EW`. */
  sides: string | null;
  summary: string;
  /** Every Law applied. */
  laws: string[];
}

export function lineOf(record: GameRecord, call: CallState): Line | undefined {
  const seatingId = call.seatingId ?? bodyOf(call).effects[0]?.seatingId;
  return record.lines.find(({ id }) => id === seatingId);
}

/** An imported adjustment has no words of its own, so it is described by what it does. */
function describeEffect(line: Line | undefined, callId: string): string | null {
  const rulings = line?.rulings.filter((ruling) => ruling.callId === callId) ?? [];
  return line ? explainLine({ ...line, rulings }) : null;
}

export function headingOf(record: GameRecord, call: CallState): CallHeading {
  const { id, kind, status } = call;
  const line = lineOf(record, call);
  return {
    id,
    kind,
    title: titleOfKind(kind),
    status,
    seatingId: line?.id ?? null,
    board: (line ?? call).board,
    place: showPlace(line ?? call),
    sides: line ? showSides(record, line) : null,
    summary: call.summary || (describeEffect(line, id) ?? ""),
    laws: call.laws.length > 0 ? call.laws : call.ruling.laws,
  };
}

export interface HistoryEntry {
  id: string;
  status: CallStatus;
  at: Date;
  /** Null for a table, an import, or a public page. */
  who: string | null;
  /** What was ruled, where this step ruled something. */
  summary: string | null;
  note: string | null;
}

/** Oldest first. */
export async function historyOf(tx: Tx, callId: string): Promise<HistoryEntry[]> {
  const steps = await tx.ruling.findMany({ where: { callId }, orderBy: { sequence: "asc" } });
  const users = await tx.user.findMany({
    where: { id: { in: steps.flatMap(({ userId }) => userId ?? []) } },
    select: { id: true, name: true },
  });
  return steps.map(({ id, status, createdAt, userId, note, outcome }) => {
    const step = fromJson<Step | null>(outcome);
    const carried = status === "appealed" || status === "upheld" || status === "withdrawn";
    return {
      id,
      status,
      at: createdAt,
      who: users.find((user) => user.id === userId)?.name ?? null,
      summary: step && !carried ? summaryOf(step) : null,
      note,
    };
  });
}
