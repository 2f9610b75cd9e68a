/** Weekly series. They count in dates on the club's wall clock, so a clock change cannot move one. */
import { z } from "zod";
import { addDays, daysBetween, showDate } from "@/lib/dates/local-date";
import { addMonths, lastDayOf, monthOf } from "@/lib/dates/month";
import type { Game, Series, Tx } from "@/lib/db/client";
import { announce } from "@/lib/db/events";
import { UserError } from "@/lib/errors/user-error";
import { countPlayers, loadParties } from "../bookings/parties";
import { today } from "../club";
import { type Context, requireRole } from "../context";
import { lockGames } from "../games/lock";
import { sendSoon } from "../outbox/queue";
import { loadGame } from "../games/state";
import { id, localDate, parse, text } from "../input";
import { changeClub, transaction } from "../transaction";
import { deleteUntouched, isUntouched, writeChange } from "./changes";
import {
  canDirect,
  gameFields,
  loadTypes,
  lockCalendar,
  orNull,
  SHARED_FIELDS,
  type SharedFields,
  sharedFieldsOf,
  withDefaults,
} from "./fields";
import { usualTitle } from "./game-types";
import { NO_GAME_TITLE } from "./no-game";

export const MONTHS_AHEAD = 6;

function horizon(date: string): string {
  return lastDayOf(addMonths(monthOf(date), MONTHS_AHEAD));
}

/** A no-game day, the same game, or a one-off game in the series' slot. */
function standsInFor(series: Series, game: Game): boolean {
  if (game.title === NO_GAME_TITLE) return true;
  if (game.time !== series.time || game.venueId !== series.venueId) return false;
  return game.seriesId === null || game.formatId === series.formatId;
}

interface Filled {
  added: number;
  /** Dates left as they were, since they already had a game or a no-game note. */
  taken: number;
}

async function fill(tx: Tx, series: Series, through: string): Promise<Filled> {
  const last = series.until && series.until < through ? series.until : through;
  const dates: string[] = [];
  let nextDate = series.nextDate;
  for (; nextDate <= last; nextDate = addDays(nextDate, 7)) dates.push(nextDate);
  if (dates.length === 0) return { added: 0, taken: 0 };

  const existing = await tx.game.findMany({ where: { date: { in: dates } } });
  const standIns = existing.filter((game) => standsInFor(series, game));
  const free = dates.filter((date) => !standIns.some((game) => game.date === date));
  const directs = series.directorId !== null && (await canDirect(tx, series.directorId));
  const fields = { ...sharedFieldsOf(series), directorId: directs ? series.directorId : null };
  await tx.game.createMany({
    data: free.map((date) => ({ ...fields, date, seriesId: series.id })),
  });
  await tx.game.updateMany({
    where: { id: { in: standIns.map((game) => game.id) }, seriesId: null, time: series.time },
    data: { seriesId: series.id },
  });
  await tx.series.update({ where: { id: series.id }, data: { nextDate } });
  return { added: free.length, taken: dates.length - free.length };
}

const newSeries = gameFields.extend({ date: localDate, until: orNull(localDate) });

/** `date` is the first game's, and gives the day of the week. */
export async function addSeries(ctx: Context, input: unknown): Promise<Filled> {
  requireRole(ctx, "manager");
  const { date, until, ...typed } = parse(newSeries, input);
  const now = await today(ctx);
  if (until && until < date) throw new UserError("The last date is before the first.");
  if (daysBetween(date, now) > 366) {
    throw new UserError("A weekly game can start at most a year ago. Check the date's year.");
  }
  return changeClub(ctx, `Added a game on ${showDate(date, "weekday")}s`, async (tx) => {
    await lockCalendar(tx);
    const fields = await withDefaults(tx, typed);
    const { time, formatId, venueId } = fields;
    const rivals = await tx.series.findMany({
      where: { time, formatId, venueId, OR: [{ until: null }, { until: { gte: date } }] },
    });
    if (rivals.some(({ nextDate }) => daysBetween(date, nextDate) % 7 === 0)) {
      throw new UserError("That weekly game is already on the calendar.", "conflict");
    }
    const series = await tx.series.create({ data: { ...fields, nextDate: date, until } });
    return fill(tx, series, horizon(date > now ? date : now));
  });
}

/** The periodic job that keeps every series filled. Returns how many games it added. */
export async function extendSeries(ctx: Pick<Context, "db" | "now">): Promise<number> {
  const through = horizon(await today(ctx));
  const added = await transaction(ctx, async (tx) => {
    await lockCalendar(tx);
    let count = 0;
    for (const series of await tx.series.findMany({ where: { nextDate: { lte: through } } })) {
      count += (await fill(tx, series, through)).added;
    }
    return count;
  });
  if (added > 0) announce({ topic: "club" });
  return added;
}

async function lockGamesFrom(tx: Tx, seriesId: string, date: string): Promise<Game[]> {
  await lockGames(tx, { seriesId, date: { gte: date } });
  return tx.game.findMany({
    where: { seriesId, date: { gte: date }, status: "scheduled" },
    orderBy: { date: "asc" },
  });
}

/** A game under its usual name takes the usual name of its new format or kind. */
async function titleAfter(
  tx: Tx,
  game: SharedFields,
  change: Partial<SharedFields>,
): Promise<string> {
  const [was, now] = [await loadTypes(tx, game), await loadTypes(tx, { ...game, ...change })];
  const isUsual = game.title === usualTitle(was.format, was.kind);
  return change.title ?? (isUsual ? usualTitle(now.format, now.kind) : game.title);
}

/**
 * Carries an edit on to the series and its later dates, and returns how many it reached. A date
 * keeps any detail that was set for it alone, so a new weekly fee leaves a STaC's fee as it is.
 */
export async function changeLaterGames(
  tx: Tx,
  now: Date,
  edited: Game,
  fields: SharedFields & { date: string },
): Promise<number> {
  if (!edited.seriesId) return 0;
  const shift = daysBetween(edited.date, fields.date);
  if (Math.abs(shift) > 6) {
    throw new UserError("To move every later date, choose a day within six days of this one.");
  }
  await lockCalendar(tx);
  const series = await tx.series.findUniqueOrThrow({ where: { id: edited.seriesId } });
  const changed = SHARED_FIELDS.filter((key) => fields[key] !== edited[key]);
  const changeFor = async (target: SharedFields): Promise<Partial<SharedFields>> => {
    const keys = changed.filter((key) => [series[key], edited[key]].includes(target[key]));
    const change = Object.fromEntries(keys.map((key) => [key, fields[key]]));
    return { ...change, title: await titleAfter(tx, target, change) };
  };

  let count = 0;
  for (const game of await lockGamesFrom(tx, series.id, addDays(edited.date, 1))) {
    if (await tx.planRevision.count({ where: { gameId: game.id } })) continue;
    const change = await changeFor(game);
    if (change.capacity) {
      const booked = countPlayers(await loadParties(tx, game.id), "booked");
      change.capacity = Math.max(change.capacity, booked);
    }
    const onUsualDay = daysBetween(edited.date, game.date) % 7 === 0;
    await writeChange(tx, now, game, {
      ...change,
      date: addDays(game.date, onUsualDay ? shift : 0),
    });
    count++;
  }
  const wasOnUsualDay = daysBetween(edited.date, series.nextDate) % 7 === 0;
  const nextDate = addDays(series.nextDate, wasOnUsualDay ? shift : 0);
  await tx.series.update({
    where: { id: series.id },
    data: { ...(await changeFor(series)), nextDate },
  });
  return count;
}

const ending = z.object({ gameId: id, reason: text("the reason") });

/** Returns the date from which games are removed. Any that has bookings is canceled instead. */
export async function endSeries(ctx: Context, input: unknown): Promise<string> {
  requireRole(ctx, "manager");
  const { gameId, reason: cancelReason } = parse(ending, input);
  const from = await changeClub(ctx, "Ended a weekly game", async (tx) => {
    await lockCalendar(tx);
    const { seriesId, date } = await loadGame(tx, gameId);
    if (!seriesId) throw new UserError("This game is not one of a weekly series.");
    await tx.series.update({ where: { id: seriesId }, data: { until: addDays(date, -1) } });
    for (const game of await lockGamesFrom(tx, seriesId, date)) {
      if (await isUntouched(tx, game.id)) await deleteUntouched(tx, game.id);
      else await writeChange(tx, ctx.now, game, { status: "cancelled", cancelReason });
    }
    return date;
  });
  sendSoon();
  return from;
}
