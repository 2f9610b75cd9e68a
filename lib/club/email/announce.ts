/** A manager writes to the members. Each gets a copy of their own, so no address is shown to another. */
import { z } from "zod";
import { addDays, showDate, showTime } from "@/lib/dates/local-date";
import { showMonth } from "@/lib/dates/month";
import type { Member } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { showMoney } from "@/lib/money/cents";
import { today } from "../club";
import { type Context, requireRole } from "../context";
import { id, parse, text } from "../input";
import { CURRENT } from "../identity/identity";
import { gamesInMonth } from "../schedule/calendar";
import { headlineOf } from "../schedule/headline";
import { changeClub } from "../transaction";
import { queueMail, sendSoon, takesMail } from "../outbox/queue";

const AUDIENCES = ["members", "recent", "everyone"] as const;
export type Audience = (typeof AUDIENCES)[number];

const RECENT_DAYS = 90;

async function readersIn(ctx: Context, audience: Audience): Promise<Member[]> {
  const since = addDays(await today(ctx), -RECENT_DAYS);
  const where = {
    members: { visitor: false },
    recent: { placings: { some: { date: { gte: since } } } },
    everyone: {},
  }[audience];
  return (await ctx.db.member.findMany({ where: { ...where, ...CURRENT } })).filter(takesMail);
}

/** How many addresses each audience has. */
export async function audienceSizes(ctx: Context): Promise<[Audience, number][]> {
  requireRole(ctx, "manager");
  const sizes: [Audience, number][] = [];
  for (const audience of AUDIENCES) {
    sizes.push([
      audience,
      new Set((await readersIn(ctx, audience)).map(({ email }) => email)).size,
    ]);
  }
  return sizes;
}

const announcement = z.object({
  /** Made with the form, so that sending it twice queues it once. */
  batch: id,
  audience: z.enum(AUDIENCES, "Choose who it goes to."),
  subject: text("a subject", 150).transform((subject) => subject.replace(/\s+/g, " ")),
  body: text("a message", 20_000).transform((body) => body.replace(/\r\n?/g, "\n")),
});

/** Returns how many addresses it goes to. */
export async function sendAnnouncement(ctx: Context, input: unknown): Promise<number> {
  requireRole(ctx, "manager");
  const { audience, ...message } = parse(announcement, input);
  const readers = await readersIn(ctx, audience);
  if (readers.length === 0)
    throw new UserError("Nobody in that group takes email.", "invalid", "audience");
  const count = await changeClub(ctx, "Sent an announcement", async (tx) => {
    await queueMail(tx, ctx.now, readers, { ...message, kind: "announcement" });
    return tx.mail.count({ where: { batch: message.batch } });
  });
  sendSoon();
  return count;
}

/** A month's schedule as the draft of an announcement. */
export async function scheduleDraft(
  ctx: Context,
  month: string,
): Promise<{ subject: string; body: string }> {
  const games = await gamesInMonth(ctx, month);
  const lines = games.map((game) => {
    const when = `${showDate(game.date, "short")}${game.noGame ? "" : `, ${showTime(game.time)}`}`;
    const fee = game.fee === null ? "" : `, ${showMoney(game.fee)}`;
    const rest = game.status === "cancelled" ? `. ${game.cancelReason ?? ""}` : fee;
    return `${when}: ${headlineOf(game, games)}${rest}`.trim();
  });
  return { subject: `Games in ${showMonth(month)}`, body: lines.join("\n") };
}
