/** Emails the answer to the player who appealed or asked for a correction. */
import { type CallStatus, needsDirector } from "@/lib/calls/status";
import { showDate } from "@/lib/dates/local-date";
import type { Ruling, Tx } from "@/lib/db/client";
import type { Context } from "../context";
import { queueMail, sendSoon } from "../outbox/queue";
import type { CallState, GameState } from "./state";

export interface Answer {
  status: CallStatus;
  /** How the call stands once answered, and the director's own words. Null if they are private. */
  words: { summary: string; note: string | null } | null;
}

/** The appeal or request that is answered by giving the call this status. Ask before writing it. */
export async function questionAnswered(
  tx: Tx,
  call: CallState,
  next: CallStatus,
): Promise<Ruling | undefined> {
  if (!needsDirector(call.status) || needsDirector(next)) return undefined;
  const callId = call.id;
  const history = await tx.ruling.findMany({ where: { callId }, orderBy: { sequence: "asc" } });
  return history
    .slice(history.findLastIndex(({ status }) => !needsDirector(status)) + 1)
    .find(({ status, outcome, note }) => note && (status === "appealed" || outcome === null));
}

function verdictOf(appeal: boolean, status: CallStatus): string {
  if (status === "upheld") return appeal ? "The ruling stands." : "The score stands.";
  if (status === "withdrawn") return `The ${appeal ? "ruling" : "request"} has been withdrawn.`;
  if (status === "ruled") return "The director has made a ruling.";
  return `The ${appeal ? "ruling" : "score"} has been changed.`;
}

/** A question that a director wrote down for a player does not say whose it is, so nobody is told. */
export async function mailAnswer(
  tx: Tx,
  ctx: Context,
  { game, record, calls }: GameState,
  question: Ruling,
  { status, words }: Answer,
): Promise<void> {
  const call = calls.find(({ id }) => id === question.callId);
  const line = record.lines.find(({ id }) => id === call?.seatingId);
  if (!question.userId || !line) return;
  const atTable = record.contestants
    .filter(({ id }) => id === line.ns || id === line.ew)
    .flatMap(({ players }) => players.flatMap(({ memberId }) => memberId ?? []));
  const readers = await tx.member.findMany({
    where: { id: { in: atTable }, userId: question.userId, mergedIntoId: null },
  });

  const appeal = question.status === "appealed";
  const asked = appeal ? "appeal" : "request";
  const verdict = verdictOf(appeal, status);
  const paragraphs = [
    `Your ${asked} about board ${line.board} in ${game.title} on ${showDate(game.date, "day")} has been answered. ${verdict}`,
    status !== "withdrawn" && words?.summary !== verdict && words?.summary,
    words?.note && `The director says: “${words.note}”`,
  ];
  const queued = await queueMail(tx, ctx.now, readers, {
    kind: "answer",
    subject: `The answer to your ${asked}: board ${line.board}, ${game.title}`,
    body: paragraphs.filter(Boolean).join("\n\n"),
    path: `/games/${game.id}/request`,
    // The director's words may name anyone at the table.
    about: atTable,
    batch: `answer-${question.id}`,
  });
  if (queued > 0) sendSoon();
}
