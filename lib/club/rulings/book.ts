/** The rulings book: every call in every game, searched and exported. */
import { z } from "zod";
import { byRepair, type ListedCall } from "@/lib/calls/by-repair";
import type { RulingState } from "@/lib/calls/current-ruling";
import { titleOfKind } from "@/lib/calls/kinds";
import { showLocation } from "@/lib/calls/location";
import { statusName } from "@/lib/calls/status";
import { addDays, dateIn } from "@/lib/dates/local-date";
import type { Game } from "@/lib/db/client";
import { writeCsv } from "@/lib/formats/table/write-csv";
import { tableName } from "@/lib/games/names";
import { parseLaws } from "@/lib/laws/manual";
import { currentOf } from "../calls/describe";
import { repairsOfCalls } from "../calls/repairs";
import { type Context, requireRole } from "../context";
import { sectionCounts } from "../section-counts";
import { loadState } from "../games/state";
import { seatsStillToPlay, sharingBoards } from "../games/viewer";
import { id, localDate, parse } from "../input";

const blankable = <Schema extends z.ZodType>(
  schema: Schema,
): z.ZodType<z.output<Schema> | undefined, unknown> =>
  z.preprocess((value) => (value === "" ? undefined : value), schema.optional()).optional();

const DAYS_FOR_LATE_PLAYS = 8;
const BAD_BOARD = "Enter a board number such as 12.";

const search = z.object({
  from: blankable(localDate),
  to: blankable(localDate),
  board: blankable(z.coerce.number(BAD_BOARD).int(BAD_BOARD).min(1, BAD_BOARD).max(999, BAD_BOARD)),
  kind: blankable(id),
  director: blankable(id),
  law: blankable(
    z
      .string()
      .transform(parseLaws)
      .refine((laws) => laws !== null, "Enter a Law such as 64 or 27B1a."),
  ),
});

export interface BookRow extends ListedCall {
  gameId: string;
  date: string;
  game: string;
  board: number | null;
  table: string | null;
  place: string;
  kind: string;
  title: string;
  summary: string;
  laws: string[];
  director: string | null;
}

/** `64` finds `64A1`, and `6` does not. */
function cites(laws: string[], wanted: string): boolean {
  return laws.some((law) => law.startsWith(wanted) && !/\d/.test(law.charAt(wanted.length)));
}

async function gamesOnBoardsOf(ctx: Context, seats: { game: Game }[]): Promise<string[]> {
  const where = { OR: await Promise.all(seats.map(({ game }) => sharingBoards(ctx, game))) };
  return (await ctx.db.game.findMany({ where, select: { id: true } })).map((game) => game.id);
}

/**
 * A call's stored summary holds unless its result was corrected, its board changed, another call
 * shares its board, it still waits, or a repair made it at no table, perhaps for one side only.
 * Only those games are read, since the book spans years.
 */
async function currentRulings(ctx: Context, callIds: string[]): Promise<Map<string, RulingState>> {
  const games = await ctx.db.$queryRaw<{ gameId: string }[]>`
    SELECT DISTINCT c."gameId" FROM "Call" c
    WHERE c.id = ANY(${callIds}::text[]) AND c."seatingId" IS NOT NULL AND (
      c.status IN ('open', 'waiting')
      OR EXISTS (SELECT FROM "Call" o
        WHERE o."gameId" = c."gameId" AND o."seatingId" = c."seatingId" AND o.id <> c.id)
      OR EXISTS (SELECT FROM "Entry" e
        WHERE e."gameId" = c."gameId" AND e."seatingId" = c."seatingId"
          AND e.status = 'accepted' AND e."baseId" IS NOT NULL)
      OR (c."table" IS NULL AND EXISTS (SELECT FROM "Repair" p
        WHERE p."gameId" = c."gameId" AND c.id = ANY(p."callIds")))
      OR EXISTS (SELECT FROM "Ruling" r
        WHERE r."callId" = c.id AND r.facts->>'board' <> c.board::text))`;
  const current = new Map<string, RulingState>();
  for (const { gameId } of games) {
    const state = await loadState(ctx.db, gameId);
    for (const call of state.calls) current.set(call.id, currentOf(state, call));
  }
  return current;
}

/** Newest first. Games on boards that the caller is still playing are left out. */
export async function searchCalls(ctx: Context, input: unknown): Promise<BookRow[]> {
  requireRole(ctx, "director");
  const { from, to, board, kind, director, law } = parse(search, input);
  const lately = addDays(dateIn("UTC", ctx.now), -DAYS_FOR_LATE_PLAYS);
  const playing = await seatsStillToPlay(ctx, {
    OR: [{ status: { not: "published" } }, { date: { gte: lately } }],
  });
  const calls = await ctx.db.call.findMany({
    where: {
      board,
      kind,
      directorId: director,
      game: {
        date: { gte: from, lte: to },
        id: { notIn: await gamesOnBoardsOf(ctx, playing) },
      },
    },
    include: { game: { select: { date: true, title: true } } },
    orderBy: [{ game: { date: "desc" } }, { createdAt: "desc" }, { board: "asc" }],
  });
  const names = new Map((await bookDirectors(ctx)).map((user) => [user.id, user.name]));
  const sectionsIn = await sectionCounts(ctx.db, calls);
  const found = calls.filter((call) => (law ?? []).every((wanted) => cites(call.laws, wanted)));
  const current = await currentRulings(
    ctx,
    found.map((call) => call.id),
  );
  const repairs = await repairsOfCalls(
    ctx.db,
    found.map((call) => call.gameId),
  );
  return found.map((call) => ({
    id: call.id,
    gameId: call.gameId,
    date: call.game.date,
    game: call.game.title,
    board: call.board,
    table: tableName(call, sectionsIn(call.gameId)),
    place: showLocation(call, sectionsIn(call.gameId)),
    kind: call.kind,
    title: titleOfKind(call.kind),
    status: call.status,
    summary: (current.get(call.id) ?? call).summary,
    overridden: current.get(call.id)?.overridden ?? false,
    repair: repairs.get(call.id) ?? null,
    laws: call.laws,
    director: names.get(call.directorId ?? "") ?? null,
  }));
}

/** Calls in any game that still need a director, such as an appeal against last week's ruling. */
export async function callsNeedingDirector(
  ctx: Context,
): Promise<Pick<BookRow, "id" | "gameId" | "date" | "game" | "place" | "title" | "status">[]> {
  requireRole(ctx, "director");
  const calls = await ctx.db.call.findMany({
    where: { status: { in: ["open", "waiting", "appealed"] } },
    include: { game: { select: { date: true, title: true } } },
    orderBy: { createdAt: "desc" },
  });
  const sectionsIn = await sectionCounts(ctx.db, calls);
  return calls.map(({ id, gameId, game, kind, status, ...location }) => ({
    id,
    gameId,
    date: game.date,
    game: game.title,
    place: showLocation(location, sectionsIn(gameId)),
    title: titleOfKind(kind),
    status,
  }));
}

/** Everyone who has ruled. */
export async function bookDirectors(ctx: Context): Promise<{ id: string; name: string }[]> {
  requireRole(ctx, "director");
  const ruled = await ctx.db.call.groupBy({ by: ["directorId"] });
  return ctx.db.user.findMany({
    where: { id: { in: ruled.flatMap(({ directorId }) => directorId ?? []) } },
    select: { id: true, name: true },
    orderBy: { name: "asc" },
  });
}

/** Most frequent first. A repair counts once, and a withdrawn or dismissed call not at all. */
export function countByKind(entries: BookRow[]): { kind: string; count: number }[] {
  const counts = new Map<string, number>();
  for (const [{ kind, status }] of byRepair(entries)) {
    if (status !== "withdrawn") counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  return [...counts].map(([kind, count]) => ({ kind, count })).sort((a, b) => b.count - a.count);
}

export async function callsCsv(ctx: Context, input: unknown): Promise<string> {
  const rows = (await searchCalls(ctx, input)).map((entry) => [
    entry.date,
    entry.game,
    entry.board,
    entry.table,
    entry.title,
    statusName(entry),
    entry.laws.join(" "),
    entry.summary,
    entry.director,
  ]);
  const header = ["Date", "Game", "Board", "Table", "Kind", "Status", "Laws", "Ruling", "Director"];
  return writeCsv([header, ...rows]);
}
