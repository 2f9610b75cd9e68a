/** Weekly series behind the demo's games, and bookings for the next few of them. */
import { addDays, weekdayOf } from "@/lib/dates/local-date";
import type { Game } from "@/lib/db/client";
import { bookGame, seekPartner } from "../bookings/book";
import { today } from "../club";
import type { Context } from "../context";
import { updateGame } from "../games/game-rows";
import { changeGames } from "../games/gate";
import { FIRST_NEWCOMER } from "./people";

function member(number: number): string {
  return `demo-member-${number}`;
}

async function bookPairs(
  ctx: Context,
  gameId: string,
  first: number,
  pairs: number,
): Promise<void> {
  for (let pair = 0; pair < pairs; pair++) {
    const [memberId, partnerId] = [member(first + 2 * pair), member(first + 2 * pair + 1)];
    await bookGame(ctx, { gameId, memberId, partnerId });
  }
}

const WEEKLY = [
  { weekday: 1, title: "Open Pairs", formatId: "open-pairs" },
  { weekday: 3, title: "I/N Pairs", formatId: "in-pairs" },
];

/** Each ends with the dates already there, since the demo adds its own later ones. */
async function addSeries(ctx: Context): Promise<void> {
  const games = await ctx.db.game.findMany({ where: { time: "18:20" }, orderBy: { date: "asc" } });
  for (const { weekday, ...names } of WEEKLY) {
    const dates = games.filter(({ date }) => weekdayOf(date) === weekday);
    const last = dates.at(-1);
    if (!last) continue;
    const { date: until, time, venueId, fee, kindId } = last;
    await ctx.db.series.create({
      data: {
        ...names,
        time,
        venueId,
        fee,
        kindId,
        until,
        nextDate: addDays(until, 7),
        games: { connect: dates.map(({ id }) => ({ id })) },
      },
    });
  }
}

export async function seedBookings(ctx: Context): Promise<void> {
  await addSeries(ctx);
  await bookPairs(ctx, "demo-tonight", 33, 3);
  const date = { gt: await today(ctx) };
  const next = (formatId: string): Promise<Game[]> =>
    ctx.db.game.findMany({
      where: { date, formatId, status: "scheduled" },
      orderBy: { date: "asc" },
      take: 2,
    });
  const [open, laterOpen] = await next("open-pairs");
  const [limited] = await next("in-pairs");
  if (open) await bookPairs(ctx, open.id, 1, 3);
  if (laterOpen) await seekPartner(ctx, { gameId: laterOpen.id, memberId: member(9) });
  if (limited) {
    await changeGames(ctx, "Limited the bookings", (tx) =>
      updateGame(tx, limited.id, { capacity: 8 }),
    );
    await bookPairs(ctx, limited.id, FIRST_NEWCOMER + 1, 5);
  }
}
