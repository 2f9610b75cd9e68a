import type { Tx } from "@/lib/db/client";
import { authorName } from "@/lib/games/author";
import { authorOf, type Context, requireRole, userIdOf } from "./context";
import { sectionCounts } from "./section-counts";

/** Summaries name no member, so that erasing one leaves nothing behind here. */
export async function audit(tx: Tx, ctx: Context, summary: string, gameId?: string): Promise<void> {
  const userId = userIdOf(ctx.actor);
  const { source, ...author } = authorOf(ctx.actor);
  await tx.auditEntry.create({
    data: { at: ctx.now, userId, ...author, source: userId ? null : source, gameId, summary },
  });
}

export interface AuditLine {
  id: number;
  at: Date;
  who: string;
  summary: string;
  game: { id: string; title: string; date: string } | null;
}

export const AUDIT_PAGE = 100;

/** Newest first. `before` is the id of the last line already seen. */
export async function readAudit(ctx: Context, before?: number): Promise<AuditLine[]> {
  requireRole(ctx, "manager");
  const entries = await ctx.db.auditEntry.findMany({
    where: before ? { id: { lt: before } } : {},
    orderBy: { id: "desc" },
    take: AUDIT_PAGE,
  });
  const users = await ctx.db.user.findMany({
    where: { id: { in: entries.flatMap((entry) => entry.userId ?? []) } },
    select: { id: true, name: true },
  });
  const games = await ctx.db.game.findMany({
    where: { id: { in: entries.flatMap((entry) => entry.gameId ?? []) } },
    select: { id: true, title: true, date: true },
  });
  const sectionsIn = await sectionCounts(
    ctx.db,
    entries.flatMap(({ gameId, author }) => (gameId && author === "table" ? { gameId } : [])),
  );
  return entries.map(({ id, at, summary, userId, gameId, ...by }) => ({
    id,
    at,
    summary,
    who: userId
      ? (users.find((user) => user.id === userId)?.name ?? "A former user")
      : authorName(by, sectionsIn(gameId ?? "")),
    game: games.find((game) => game.id === gameId) ?? null,
  }));
}
