/** What a game is called wherever the schedule is shown. */
import { showTime } from "@/lib/dates/local-date";
import type { Game } from "@/lib/db/client";

type Listed = Pick<Game, "title" | "status" | "noGame" | "date" | "time">;

/** A canceled game's name says so, since color alone would not. `beside` are the games shown with it. */
export function headlineOf(game: Listed, beside: Listed[] = []): string {
  if (!game.noGame) return game.status === "cancelled" ? `Canceled: ${game.title}` : game.title;
  const othersPlay = beside.some(
    ({ date, status }) => date === game.date && status !== "cancelled",
  );
  return othersPlay ? `No game at ${showTime(game.time)}` : "No game";
}
