/** The stretch of time that a player's page or a race covers. */
import { addDays, isLocalDate, showDate } from "@/lib/dates/local-date";
import { today } from "../club";
import type { Context } from "../context";

export interface Period {
  from: string;
  to: string;
}

/** `2026` for a whole year, and otherwise its two dates. */
export function showPeriod({ from, to }: Period): string {
  const year = from.slice(0, 4);
  if (from === `${year}-01-01` && to === `${year}-12-31`) return year;
  return `${showDate(from, "medium")} to ${showDate(to, "medium")}`;
}

export function yearUpTo(to: string): Period {
  return { from: addDays(to, -364), to };
}

/** A year (`2026`), two dates, or failing those the fallback. One date leaves the other end open. */
export function chosenPeriod(
  asked: { year?: string; from?: string; to?: string },
  fallback: Period,
): Period {
  if (/^[12]\d{3}$/.test(asked.year ?? ""))
    return { from: `${asked.year}-01-01`, to: `${asked.year}-12-31` };
  const [from, to] = [asked.from, asked.to].map((date) =>
    date && isLocalDate(date) ? date : undefined,
  );
  if (from && to) return from <= to ? { from, to } : { from: to, to: from };
  return (from ?? to) ? { from: from ?? "1900-01-01", to: to ?? fallback.to } : fallback;
}

/** The first and last dates with a published result; today, in a club with none. */
export async function clubSpan(ctx: Context): Promise<Period> {
  const { _min, _max } = await ctx.db.placing.aggregate({
    _min: { date: true },
    _max: { date: true },
  });
  const to = _max.date ?? (await today(ctx));
  return { from: _min.date ?? to, to };
}

/** Newest first. */
export function yearsIn({ from, to }: Period): number[] {
  const [first, last] = [Number(from.slice(0, 4)), Number(to.slice(0, 4))];
  return Array.from({ length: last - first + 1 }, (_, back) => last - back);
}
