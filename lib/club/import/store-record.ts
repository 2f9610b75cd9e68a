/** Writes a file's results as the plan, entries and calls that a game played here would have. */
import type { Tx } from "@/lib/db/client";
import type { RulingEffect } from "@/lib/games/assemble";
import { explainLine } from "@/lib/games/explain-line";
import type { Plan } from "@/lib/games/plan";
import type { GameRecord, Line } from "@/lib/games/record";
import { EDITION } from "@/lib/laws/engine/step";
import { type Context, userIdOf } from "../context";
import { withoutNames } from "../games/players";
import { toJson } from "../json";

const SOURCE = "Imported file";

function planOf({ lines, margins: _, ...record }: GameRecord): Plan {
  const seatings = lines.map(({ result, rulings, ...seating }) => seating);
  return { ...record, seatings, contestants: withoutNames(record.contestants) };
}

/** One statement: Prisma's `createMany` takes several times as long over years of games. */
async function storeEntries(tx: Tx, ctx: Context, gameId: string, lines: Line[]): Promise<void> {
  const results = lines.flatMap(({ id, result }) => (result ? [{ id, result }] : []));
  await tx.$executeRaw`
    INSERT INTO "Entry" (id, "gameId", "seatingId", result, status, source, "userId", "createdAt")
    SELECT ${gameId}::text || '-' || line.id, ${gameId}::text, line.id, line.result, 'accepted',
      ${SOURCE}::text, ${userIdOf(ctx.actor)}::text, ${ctx.now.toISOString()}::text::timestamptz
    FROM jsonb_to_recordset(${JSON.stringify(results)}::text::jsonb) AS line(id text, result jsonb)`;
}

async function storeCalls(tx: Tx, ctx: Context, gameId: string, lines: Line[]): Promise<void> {
  const calls = lines.flatMap((line) =>
    line.rulings.flatMap((ruling) => (ruling.callId ? { id: ruling.callId, line, ruling } : [])),
  );
  if (calls.length === 0) return;
  const made = { status: "ruled", createdAt: ctx.now } as const;
  await tx.call.createMany({
    data: calls.map(({ id, line, ruling }) => ({
      ...made,
      id,
      gameId,
      seatingId: line.id,
      board: line.board,
      section: line.section,
      table: line.table,
      summary: explainLine({ ...line, rulings: [ruling] }) ?? "",
      laws: ruling.laws,
      directorId: userIdOf(ctx.actor),
      kind: "imported",
    })),
  });
  await tx.ruling.createMany({
    data: calls.map(({ id, line, ruling: { laws, adjustments } }) => ({
      ...made,
      id: crypto.randomUUID(),
      callId: id,
      facts: {},
      edition: EDITION,
      laws,
      effects: toJson([{ seatingId: line.id, adjustments }] satisfies RulingEffect[]),
      userId: userIdOf(ctx.actor),
    })),
  });
}

function withCallIds(line: Line): Line {
  const rulings = line.rulings.map((ruling) => ({ ...ruling, callId: crypto.randomUUID() }));
  return { ...line, rulings };
}

/** For a game that has no plan yet. Returns the record as reading it back would give it. */
export async function storeRecord(
  tx: Tx,
  ctx: Context,
  gameId: string,
  read: GameRecord,
): Promise<GameRecord> {
  const record = { ...read, lines: read.lines.map(withCallIds) };
  await tx.planRevision.create({
    data: { gameId, number: 1, plan: toJson(planOf(record)), reason: SOURCE, createdAt: ctx.now },
    select: { number: true },
  });
  await storeEntries(tx, ctx, gameId, record.lines);
  await storeCalls(tx, ctx, gameId, record.lines);
  return record;
}
