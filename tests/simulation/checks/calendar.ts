/** The calendar holds the games that the manager put there, and no edit reaches another. */
import { listGames } from "@/lib/club/schedule/calendar";
import type { Club } from "../model/club";
import type { CalendarGame } from "../model/office";
import { keyed, must, mustEqual } from "../rules";
import type { Check } from "../step";

/** A Tuesday after the games that are played and booked. */
export const CALENDAR_START = "2026-12-01";

type Listed = Omit<CalendarGame, "series"> & { weekly: boolean };

/** Without the notes that mark a closed day. */
export async function readCalendar({ visitor }: Club): Promise<Listed[]> {
  const games = await listGames(visitor, { from: CALENDAR_START });
  return games
    .filter(({ fee }) => fee !== null)
    .map(({ id, date, time, formatId, kindId, fee, directorId, status, seriesId }) => ({
      id,
      date,
      time,
      formatId,
      kindId,
      fee,
      directorId,
      canceled: status === "cancelled",
      weekly: seriesId !== null,
    }));
}

export const CALENDAR_CHECKS: Check[] = [
  {
    reads: ["calendar"],
    async run(club) {
      const listed = await readCalendar(club);
      const misplaced = listed.filter(
        ({ date, canceled }) => !canceled && club.closedDays.includes(date),
      );
      must("No game is played on a closed day", misplaced.length === 0, misplaced);
      mustEqual(
        "The calendar has each game as the manager left it",
        keyed(listed, ({ id, ...game }) => [id, game]),
        keyed(club.calendar, ({ id, series, ...game }) => [
          id,
          { ...game, weekly: series !== null },
        ]),
      );
    },
  },
];
