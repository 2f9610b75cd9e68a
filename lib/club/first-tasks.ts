/** How far a new club has come in getting ready for its first game. */
import { type Context, requireRole } from "./context";

export type FirstTask = "calendar" | "roster" | "directors" | "history";

/** Which are done; null once all are, or once the club has published a new game. */
export async function firstTasks(ctx: Context): Promise<Record<FirstTask, boolean> | null> {
  requireRole(ctx, "manager");
  const { auditEntry, game, member, user } = ctx.db;
  const select = { id: true };
  // A club that scores elsewhere imports its new games too, so their date tells them from history.
  const setUp = (await auditEntry.findFirst({ orderBy: { id: "asc" } }))?.at ?? ctx.now;
  const isNew = [{ importDigest: null }, { date: { gt: setUp.toISOString().slice(0, 10) } }];
  if (await game.findFirst({ where: { status: "published", OR: isNew }, select })) return null;
  const done = {
    calendar: (await game.findFirst({ where: { importDigest: null }, select })) !== null,
    // Imported results add names, but no way to reach anyone.
    roster:
      (await member.findFirst({
        where: { OR: [{ email: { not: null } }, { phone: { not: null } }] },
        select,
      })) !== null,
    directors: (await user.count({ where: { role: { in: ["director", "manager"] } } })) > 1,
    history: (await game.findFirst({ where: { importDigest: { not: null } }, select })) !== null,
  };
  return Object.values(done).every(Boolean) ? null : done;
}
