/** A call and its history as pages show them. Whoever calls these has decided who may see them. */
import { type CurrentRuling, currentRuling, type RulingState } from "@/lib/calls/current-ruling";
import { summaryOf } from "@/lib/calls/effects";
import { joinedCalls } from "@/lib/calls/joined-revokes";
import { titleOfKind } from "@/lib/calls/kinds";
import { showLocation, showSides } from "@/lib/calls/location";
import type { CallStatus } from "@/lib/calls/status";
import type { Tx } from "@/lib/db/client";
import { isDeepEqual } from "@/lib/equality/deep-equal";
import { sectionCount } from "@/lib/games/names";
import type { GameRecord, Line } from "@/lib/games/record";
import { procedureFor } from "@/lib/laws/catalog";
import { STORED } from "@/lib/stored/columns";
import type { CallState, GameState } from "../games/state";
import { fromJson, fromNullableJson } from "../json";
import { bodyOf } from "../games/write-rulings";

export type CallsInGame = Pick<GameState, "record" | "entries" | "calls">;

export interface CallHeading extends RulingState {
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
  /** Every Law applied. */
  laws: string[];
}

export function lineOf(record: GameRecord, call: CallState): Line | undefined {
  const seatingId = call.seatingId ?? bodyOf(call).effects[0]?.seatingId;
  return record.lines.find(({ id }) => id === seatingId);
}

/** An appeal can end in a call that is private, whose words a player may not read. */
export function isSecret(call: CallState): boolean {
  return call.private && call.ruling.outcome !== null;
}

/** The other calls on the same board at the same table, less those withdrawn. */
export function callsBeside(
  calls: CallState[],
  { id, seatingId }: Pick<CallState, "id" | "seatingId">,
): CallState[] {
  if (seatingId === null) return [];
  return calls.filter(
    (other) => other.id !== id && other.seatingId === seatingId && other.status !== "withdrawn",
  );
}

/** The id of the revoke call whose ruling stands for this one too. */
export function joinedTo(calls: CallState[], call: CallState): string | null {
  const ruler = callsBeside(calls, call).find((other) => {
    const { facts, effects } = bodyOf(other);
    return effects.length > 0 && joinedCalls(facts).includes(call.id);
  });
  return ruler?.id ?? null;
}

export function currentOf({ record, entries, calls }: CallsInGame, call: CallState): CurrentRuling {
  const { id: callId, status, summary } = call;
  const line = lineOf(record, call);
  const entered = entries
    .filter((entry) => entry.seatingId === line?.id && entry.status === "accepted")
    .map(({ result }) => result);
  const saved = { ...bodyOf(call), callId, status, summary, joinedTo: joinedTo(calls, call) };
  return currentRuling(saved, line, entered);
}

export function headingOf(game: CallsInGame, call: CallState): CallHeading {
  const { record } = game;
  const { id, kind, status } = call;
  const line = lineOf(record, call);
  const { summary, overtaken, overridden, decidedBy } = currentOf(game, call);
  return {
    id,
    kind,
    title: titleOfKind(kind),
    status,
    seatingId: line?.id ?? null,
    board: (line ?? call).board,
    place: showLocation(line ?? call, sectionCount(record.lines)),
    sides: line ? showSides(record, line) : null,
    summary,
    overtaken,
    overridden,
    decidedBy,
    laws: call.laws.length > 0 ? call.laws : call.ruling.laws,
  };
}

export interface HistoryItem {
  id: string;
  status: CallStatus;
  at: Date;
  /** Null for a table, an import, or a public page. */
  who: string | null;
  /** What was ruled, where this event ruled something. */
  summary: string | null;
  note: string | null;
  /** The call was then of a kind that only directors see, whatever it has since become. */
  private: boolean;
}

/** Oldest first. */
export async function historyOf(tx: Tx, callId: string): Promise<HistoryItem[]> {
  const events = await tx.ruling.findMany({ where: { callId }, orderBy: { sequence: "asc" } });
  const users = await tx.user.findMany({
    where: { id: { in: events.flatMap(({ userId }) => userId ?? []) } },
    select: { id: true, name: true },
  });
  return events.map(({ id, status, createdAt, userId, note, outcome, facts }, index) => {
    const { kind } = fromJson(STORED.facts, facts);
    const step = fromNullableJson(STORED.outcome, outcome);
    const carried = status === "withdrawn" || isDeepEqual(outcome, events[index - 1]?.outcome);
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
