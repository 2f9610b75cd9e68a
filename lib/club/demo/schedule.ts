/** The demo's calendar: a two-month flyer, then the same two nights every week. */
import { addDays, weekdayOf } from "@/lib/dates/local-date";
import { getClub, today } from "../club";
import type { Context } from "../context";
import { createGames, type NewGame, updateGames } from "../games/game-rows";
import { changeGames } from "../games/gate";

type Night = [date: string, title: string, kindId: string, fee: number];

const FLYER: Night[] = [
  ["2026-11-02", "Open Pairs Grass Roots Fund", "grass-roots", 1100],
  ["2026-11-04", "I/N Pairs Grassroots Fund Game", "grass-roots", 1100],
  ["2026-11-09", "Open Pairs ACBL Membership Game", "membership", 1000],
  ["2026-11-16", "Open Pairs District 13 STaC", "district-stac", 1200],
  ["2026-11-18", "I/N Pairs District 13 STaC", "district-stac", 1200],
  ["2026-11-23", "Open Pairs Club Championship", "club-championship", 1000],
  ["2026-11-25", "I/N Pairs", "regular", 1000],
  ["2026-11-30", "ACBL-Wide Charity Game", "acbl-wide-charity", 1100],
  ["2026-12-02", "I/N Pairs Club Championship", "club-championship", 1000],
  ["2026-12-07", "Open Pairs Unit 123 STaC", "unit-stac", 1200],
  ["2026-12-09", "I/N Pairs Unit 123 STaC", "unit-stac", 1200],
  ["2026-12-14", "Open Pairs Grass Roots Fund", "grass-roots", 1100],
  ["2026-12-16", "I/N Pairs Grassroots Fund Game", "grass-roots", 1100],
  ["2026-12-21", "Open Pairs", "regular", 1000],
  ["2026-12-23", "I/N Pairs", "regular", 1000],
  ["2026-12-28", "Swiss Teams", "regular", 1000],
  ["2026-12-30", "I/N Pairs", "regular", 1000],
];
const NO_GAME = { noGame: true, date: "2026-11-11", cancelReason: "Restaurant in use by Veterans" };
const FIRST_WEEKLY = "2027-01-04";
const WEEKLY: Record<number, string> = { 1: "Open Pairs", 3: "I/N Pairs" };
const DAYS_AHEAD = 70;

/** Today's two extra games, so that there is always one to direct and one to check in. */
export const LIVE_GAME = "demo-live";
const TONIGHTS_GAME = "demo-tonight";

function weeklyNights(until: string): Night[] {
  const nights: Night[] = [];
  for (let date = FIRST_WEEKLY; date <= until; date = addDays(date, 1)) {
    const title = WEEKLY[weekdayOf(date)];
    if (title) nights.push([date, title, "regular", 1000]);
  }
  return nights;
}

function formatOf(title: string): string {
  if (title.startsWith("Swiss")) return "swiss-teams";
  return title.startsWith("I/N") ? "in-pairs" : "open-pairs";
}

/** Runs at every start, so that a demo left for months still has games ahead. */
export async function extendDemoSchedule(ctx: Context): Promise<void> {
  const date = await today(ctx);
  const { venueId } = await getClub(ctx);
  const usual = { venueId, time: "18:20", formatId: "open-pairs", kindId: "regular" };
  const extra = { ...usual, date, fee: 1000, directorId: "demo-director" };
  const nights = [...FLYER, ...weeklyNights(addDays(date, DAYS_AHEAD))];
  const games: NewGame[] = [
    ...nights.map(([date, title, kindId, fee]) => {
      return {
        ...usual,
        id: `demo-${date}`,
        date,
        title,
        kindId,
        fee,
        formatId: formatOf(title),
      };
    }),
    { ...usual, ...NO_GAME, id: `demo-${NO_GAME.date}`, title: "No Game", status: "cancelled" },
    { ...extra, id: LIVE_GAME, time: "12:30", title: "Afternoon Pairs" },
    { ...extra, id: TONIGHTS_GAME, time: "19:00", title: "Evening Pairs" },
  ];
  await changeGames(
    ctx,
    () => null,
    async (tx) => {
      await createGames(tx, games);
      const id = { in: [LIVE_GAME, TONIGHTS_GAME] };
      await updateGames(
        tx,
        { id, date: { not: date }, status: { in: ["scheduled", "playing"] } },
        { date },
      );
    },
  );
}
