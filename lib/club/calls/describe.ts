/** A call and its history as pages show them. Whoever calls these has decided who may see them. */
import { inForce, resultToEnter, summaryOf } from "@/lib/calls/effects";
import { titleOfKind } from "@/lib/calls/kinds";
import { showLocation, showSides } from "@/lib/calls/location";
import type { CallStatus } from "@/lib/calls/status";
import type { Tx } from "@/lib/db/client";
import { changesResult } from "@/lib/games/entries";
import { explainLine } from "@/lib/games/explain-line";
import { sectionCount } from "@/lib/games/names";
import type { GameRecord, Line } from "@/lib/games/record";
import { procedureFor } from "@/lib/laws/catalog";
import { STORED } from "@/lib/stored/columns";
import type { CallState } from "../games/state";
import { fromJson, fromNullableJson } from "../json";
import { bodyOf } from "../games/write-rulings";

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
  /** The ruling was kept through a correction or a change of board. `summary` is as it scores now. */
  overtaken: boolean;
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

function isOvertaken(line: Line | undefined, call: CallState): boolean {
  const { outcome, facts } = bodyOf(call);
  const ruling = outcome && inForce(outcome);
  const own = line?.rulings.find(({ callId }) => callId === call.id);
  if (!line || !ruling || !own || !changesResult(own)) return false;
  return resultToEnter(line.result, ruling) !== null || (facts.board ?? line.board) !== line.board;
}

export function headingOf(record: GameRecord, call: CallState): CallHeading {
  const { id, kind, status } = call;
  const line = lineOf(record, call);
  const overtaken = isOvertaken(line, call);
  return {
    id,
    kind,
    title: titleOfKind(kind),
    status,
    seatingId: line?.id ?? null,
    board: (line ?? call).board,
    place: showLocation(line ?? call, sectionCount(record.lines)),
    sides: line ? showSides(record, line) : null,
    overtaken,
    summary: (!overtaken && call.summary) || (describeEffect(line, id) ?? ""),
    laws: call.laws.length > 0 ? call.laws : call.ruling.laws,
  };
}

export interface HistoryItem {
  id: string;
  status: CallStatus;
  at: Date;
  /** Null for a table, an import, or a public page. */
  who: string | null;
  /** What was ruled, where this step ruled something. */
  summary: string | null;
  note: string | null;
  /** The call was then of a kind that only directors see, whatever it has since become. */
  private: boolean;
}

/** Oldest first. */
export async function historyOf(tx: Tx, callId: string): Promise<HistoryItem[]> {
  const steps = await tx.ruling.findMany({ where: { callId }, orderBy: { sequence: "asc" } });
  const users = await tx.user.findMany({
    where: { id: { in: steps.flatMap(({ userId }) => userId ?? []) } },
    select: { id: true, name: true },
  });
  return steps.map(({ id, status, createdAt, userId, note, outcome, facts }) => {
    const { kind } = fromJson(STORED.facts, facts);
    const step = fromNullableJson(STORED.outcome, outcome);
    const carried = status === "appealed" || status === "upheld" || status === "withdrawn";
    return {
      id,
      status,
      at: createdAt,
      who: users.find((user) => user.id === userId)?.name ?? null,
      summary: step && !carried ? summaryOf(step) : null,
      note,
      private: kind === undefined ? status === "withdrawn" : procedureFor(kind)?.private === true,
    };
  });
}
