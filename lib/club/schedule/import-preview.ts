/** Reads a manager's existing schedule, and says what adding it would do. It writes nothing. */
import { z } from "zod";
import { showTime } from "@/lib/dates/local-date";
import { matchTypes } from "@/lib/formats/schedule/match-types";
import type { ScheduledGame } from "@/lib/formats/schedule/schedule";
import { DATE_ORDERS, type DateOrderQuestion } from "@/lib/formats/written-date";
import type { Money } from "@/lib/money/cents";
import { inWorker } from "@/lib/workers/pool";
import readSchedule from "@/lib/workers/tasks/read-schedule";
import { moneyOf } from "../club";
import { type Context, requireRole } from "../context";
import type { GameDetails } from "../games/state";
import { parse } from "../input";
import { isSmallFile } from "../upload";
import { gameChoices, type GameChoices } from "./calendar";
import { wholeNumber } from "./fields";
import { hasOwnFee, usualFee } from "./game-types";

export type ImportAction = "add" | "replace" | "skip";

export interface PreviewRow extends ScheduledGame {
  time: string;
  formatId: string;
  kindId: string;
  action: ImportAction;
  /** The schedule says nothing of the fee. */
  unpriced?: boolean;
  /** The game on the calendar that this row seems to be. */
  existing?: { id: string; description: string; replaceable: boolean };
}

export interface Preview {
  step: "done";
  rows: PreviewRow[];
  warnings: string[];
  venue: string | null;
}

function completed(
  game: ScheduledGame,
  { formats, kinds, usualTime }: GameChoices,
  money: Money,
): PreviewRow {
  // "Open Pairs Holiday Party" is a game, so an unscored format is taken only if no game is named.
  const played = /\b(pairs?|teams?|swiss|game)\b/i.test(game.title);
  const likely = formats.filter(({ unscored }, at) => at === 0 || !(unscored && played));
  const { format, kind, doubts } = matchTypes(game.title, likely, kinds);
  const row = { ...game, time: game.time ?? usualTime, formatId: format.id, kindId: kind.id };
  if (game.cancelled) return { ...row, action: "add" };
  const fee = game.fee ?? (game.surcharge ? format.fee + game.surcharge : usualFee(format, kind));
  const guesses = [...game.guesses, ...doubts];
  if (game.time === null) {
    guesses.push({
      field: "time",
      message: `No time is given, so ${showTime(usualTime)} was used.`,
    });
  }
  if (game.fee === null) {
    guesses.push({
      field: "fee",
      message: `No fee is given, so ${money(fee)} was used.`,
    });
  }
  return { ...row, fee, guesses, action: "add", unpriced: game.fee === null && !game.surcharge };
}

type Likeness = (row: PreviewRow, game: GameDetails) => boolean;

const sameTime: Likeness = (row, game) => row.time === game.time;
const sameName: Likeness = (row, game) =>
  row.cancelled
    ? game.status === "cancelled"
    : row.title.toLowerCase() === game.title.toLowerCase();
const sameFormat: Likeness = (row, game) => !row.cancelled && row.formatId === game.formatId;
const sameKind: Likeness = (row, game) => row.kindId === game.kindId;

/** Closest first. A row that is plainly the same game is left alone unless the manager says so. */
const LIKENESSES: { tests: Likeness[]; same: boolean }[] = [
  { tests: [sameTime, sameName], same: true },
  { tests: [sameName], same: true },
  { tests: [sameTime, sameFormat, sameKind], same: true },
  { tests: [sameTime, sameFormat], same: false },
  { tests: [sameTime, (row, game) => row.cancelled || !game.format.unscored], same: false },
  { tests: [(row) => row.cancelled], same: false },
];

function matched(row: PreviewRow, game: GameDetails, same: boolean, money: Money): PreviewRow {
  const replaceable = game.status === "scheduled" && (row.cancelled || !game.courseId);
  const fee = game.fee === null ? "" : `, ${money(game.fee)}`;
  const description = game.noGame
    ? "no game"
    : `${game.title}, ${showTime(game.time)}${game.status === "cancelled" ? ", canceled" : fee}`;
  // A weekly series only pencils its dates in, so a schedule that names one has the last word.
  const takesOver = game.seriesId !== null || row.cancelled || sameFormat(row, game);
  const action = same || !replaceable ? "skip" : takesOver ? "replace" : "add";
  const existing = { id: game.id, description, replaceable };
  if (action !== "replace" || !row.unpriced || !hasOwnFee(game))
    return { ...row, action, existing };
  const kept = `No fee is given, so the game keeps its ${money(game.fee ?? 0)}.`;
  const guesses = row.guesses.map((guess) =>
    guess.field === "fee" ? { ...guess, message: kept } : guess,
  );
  return { ...row, fee: game.fee, guesses, action, existing };
}

function withExisting(rows: PreviewRow[], games: GameDetails[], money: Money): PreviewRow[] {
  const days = new Map<string, GameDetails[]>();
  for (const game of games) days.set(game.date, [...(days.get(game.date) ?? []), game]);
  return LIKENESSES.reduce(
    (current, { tests, same }) =>
      current.map((row) => {
        const day = row.existing ? [] : (days.get(row.date) ?? []);
        const game = day.find((candidate) => tests.every((test) => test(row, candidate)));
        if (!game) return row;
        day.splice(day.indexOf(game), 1);
        return matched(row, game, same, money);
      }),
    rows,
  );
}

const options = z.object({
  year: wholeNumber("the year", 1990, 2100),
  dateOrder: z.enum(DATE_ORDERS).optional(),
});

export async function previewSchedule(
  ctx: Context,
  source: string | Uint8Array,
  input: unknown,
): Promise<Preview | DateOrderQuestion> {
  requireRole(ctx, "manager");
  const money = await moneyOf(ctx);
  const asked = { ...parse(options, input), source, currency: money.currency };
  const schedule = await inWorker(readSchedule, asked, { small: isSmallFile(source) });
  if (schedule.step === "ask") return schedule;
  const choices = await gameChoices(ctx);
  const { games, ...rest } = schedule;
  const existing = await ctx.db.game.findMany({
    where: { date: { gte: games[0]?.date, lte: games.at(-1)?.date } },
    orderBy: { time: "asc" },
    include: { format: true, kind: true, venue: true },
  });
  return {
    ...rest,
    rows: withExisting(
      games.map((game) => completed(game, choices, money)),
      existing,
      money,
    ),
  };
}
