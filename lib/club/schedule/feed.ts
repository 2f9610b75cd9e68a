/** The schedule as a calendar that phones and computers subscribe to. */
import ical, { ICalEventStatus } from "ical-generator";
import { instantAt } from "@/lib/dates/instant";
import { addDays, dateIn } from "@/lib/dates/local-date";
import { showMoney } from "@/lib/money/cents";
import { getClub } from "../club";
import type { Context } from "../context";
import type { GameDetails } from "../games/state";
import { listGames } from "./calendar";
import { headlineOf } from "./headline";
import { GAME_MINUTES } from "./warnings";

const DAYS_KEPT = 366;

function descriptionOf(game: GameDetails): string {
  if (game.status === "cancelled") return game.cancelReason ?? "";
  const fee = game.fee === null ? "" : `${showMoney(game.fee)} a player.`;
  const visitors = game.visitorFee === null ? "" : `Visitors ${showMoney(game.visitorFee)}.`;
  return [fee, visitors, game.note].filter(Boolean).join(" ");
}

/** Times are in UTC, which every calendar program reads alike. Needs no sign-in. */
export async function calendarFeed(ctx: Context, origin: string): Promise<string> {
  const { name, timeZone } = await getClub(ctx);
  const calendar = ical({ name, prodId: "//Topboard//Schedule//EN", ttl: 6 * 3600 });
  const from = addDays(dateIn(timeZone, ctx.now), -DAYS_KEPT);
  const games = await listGames(ctx, { from });
  for (const game of games) {
    const start = instantAt(timeZone, game.date, game.time);
    const canceled = game.status === "cancelled";
    calendar.createEvent({
      id: `${game.id}@topboard`,
      sequence: game.version,
      stamp: ctx.now,
      start,
      end: new Date(start.getTime() + GAME_MINUTES * 60_000),
      // Some programs show a canceled event like any other, so its name says so too.
      summary: headlineOf(game, games),
      status: canceled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      description: descriptionOf(game) || null,
      location: [game.venue.name, game.venue.address].filter(Boolean).join(", "),
      url: `${origin}/games/${game.id}`,
    });
  }
  return `${calendar.toString()}\r\n`;
}
