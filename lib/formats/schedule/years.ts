/** Places written dates on the calendar: which number is the month, and which year it is. */
import { weekdayOf } from "@/lib/dates/local-date";
import { UserError } from "@/lib/errors/user-error";
import {
  DATE_ORDERS,
  type DateOrder,
  type DateOrderQuestion,
  findDateOrder,
  inOrder,
  isoDate,
  MONTH,
  monthNumber,
  WEEKDAY_NAMES,
} from "../written-date";
import type { DateOnLine, Guess, Line } from "./schedule";

export interface ResolvedDate {
  date: string;
  guesses: Guess[];
}

/** Months counted from year 0, so that a difference is a number of months. */
type MonthCount = number;

/** Weekdays written beside the dates can settle what the numbers alone do not. */
export function orderOf(dates: DateOnLine[], year: number): DateOrder | DateOrderQuestion {
  const order = findDateOrder(dates);
  if (typeof order === "string") return order;
  const named = dates.filter((date) => date.eitherOrder && date.weekday !== undefined);
  const fitting = DATE_ORDERS.filter((candidate) =>
    named.every((written) => {
      const { month, day } = inOrder(written, candidate);
      const date = isoDate(written.year ?? year, month, day);
      return date !== null && weekdayOf(date) === written.weekday;
    }),
  );
  return fitting.length === 1 && fitting[0] ? fitting[0] : order;
}

const DATED_HEADING = new RegExp(
  String.raw`\b(${MONTH})\.?(?: ?(?:[-–—/&]|and|to|through) ?(${MONTH})\.?)?,? (20\d\d)\b`,
  "gi",
);

/** The year of the first date, if a heading such as "November 2026" gives it. */
export function yearInHeadings(notes: Line[], month: number): number | undefined {
  for (const match of notes.flatMap(({ text }) => [...text.matchAll(DATED_HEADING)])) {
    const [, from = "", to = from, year] = match;
    if (monthNumber(from) !== month) continue;
    // "December – January 2027" starts in 2026.
    return Number(year) - (monthNumber(to) < month ? 1 : 0);
  }
  return undefined;
}

/** `dates` are in reading order, with the month known. The first is in `year` unless it says otherwise. */
export function resolveDates(dates: DateOnLine[], year: number): ResolvedDate[] {
  let first: MonthCount | undefined;
  let previous: MonthCount | undefined;
  return dates.map((written) => {
    const stated = (written.year ?? year) * 12 + written.month - 1;
    const count =
      written.year !== undefined || first === undefined || previous === undefined
        ? stated
        : following(written.month, previous, first);
    first ??= count;
    previous = count;
    return resolve(written, Math.floor(count / 12));
  });
}

/** For a note, which may stand anywhere on the page: the year that puts it nearest the games. */
export function resolveNear(written: DateOnLine, games: string[], year: number): string {
  const [first, last] = [games[0], games.at(-1)];
  if (written.year !== undefined || !first || !last)
    return resolve(written, written.year ?? year).date;
  const middle = (Date.parse(first) + Date.parse(last)) / 2;
  const distance = (candidate: number): number =>
    Math.abs(Date.UTC(candidate, written.month - 1, written.day) - middle);
  const near = new Date(middle).getUTCFullYear();
  return resolve(
    written,
    [near, near + 1, near - 1].sort((a, b) => distance(a) - distance(b))[0] ?? near,
  ).date;
}

/** Dates run forward, but side-by-side columns and lists by weekday step back by a few months. */
function following(month: number, previous: MonthCount, first: MonthCount): MonthCount {
  const ahead = (((month - 1 - previous) % 12) + 12) % 12;
  const back = previous + ahead - 12;
  return ahead >= 10 || (ahead > 6 && back >= first) ? back : previous + ahead;
}

function resolve(written: DateOnLine, year: number): ResolvedDate {
  const date = isoDate(year, written.month, written.day);
  if (!date)
    throw new UserError(
      `Line ${written.line} has “${written.text.trim()}”, which is not a day of ${year}.`,
    );
  const messages: string[] = [];
  if (written.repaired) messages.push(`“${written.text}” was read as ${date}.`);
  if (written.weekday !== undefined && written.weekday !== weekdayOf(date)) {
    messages.push(
      `The schedule says ${WEEKDAY_NAMES[written.weekday]}, but ${date} is a ${WEEKDAY_NAMES[weekdayOf(date)]}; check the date and the year.`,
    );
  }
  return { date, guesses: messages.map((message) => ({ field: "date", message })) };
}
