/** Finds dates in text as people write them, keeping open what the writing leaves open. */
import { UserError } from "@/lib/errors/user-error";

/** Whether `3/4` is March 4 (`mdy`) or April 3 (`dmy`). */
export const DATE_ORDERS = ["mdy", "dmy"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface WrittenDate {
  text: string;
  /** For `3/4` these are 3 and 4 as written, and `eitherOrder` is set. */
  month: number;
  day: number;
  eitherOrder?: boolean;
  year?: number;
  /** 0 is Sunday. */
  weekday?: number;
  /** Letters were read as digits, or digits as letters, as scanned text needs. */
  repaired?: boolean;
}

export interface FoundDate extends WrittenDate {
  start: number;
  end: number;
}

export const MONTH_NAMES =
  "January February March April May June July August September October November December".split(
    " ",
  );
export const WEEKDAY_NAMES = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

export const MONTH = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|ju[l1]y?|aug(?:ust)?|sep(?:t(?:ember)?)?|[o0]ct(?:ober)?|n[o0]v(?:ember)?|de[ce](?:ember)?)`;
export const WEEKDAY = String.raw`(?:sun(?:day)?|mon(?:day)?|tue(?:s(?:day)?)?|wed(?:s|nesday)?|thu(?:r(?:s(?:day)?)?)?|fri(?:day)?|sat(?:urday)?)`;
export const ORDINAL = "(?:st|nd|rd|th)?";
/** What follows a number that is an hour, an amount or part of a name like `0-20` or `8-board`. */
export const NOT_A_DAY = String.raw`(?![:.]\d|\s?[ap]\.?m\b|/[a-z]|-(?:board|table)|\s(?:boards|tables)|\s?[$%])`;

/** The weekday in `Nov 2 Monday Night Pairs` belongs to the game's name. */
const NOT_IN_A_NAME = String.raw`(?! (?:morning|afternoon|evening|night)\b)`;

const YEAR = String.raw`(?<year>(?:19|20)\d\d)\b`;
const FORMS = [
  String.raw`${YEAR}[-/.](?<month>\d\d?|${MONTH})[-/.](?<day>\d\d?)(?:T|\b)`,
  String.raw`(?<first>\d\d?)(?<mark>[-/.])(?<second>\d\d?)\k<mark>(?<year>\d{4}|\d\d)\b(?![/:])`,
  String.raw`(?<day>\d\d?)[-/](?<month>${MONTH})(?:[-/](?<year>\d{4}|\d\d))?\b`,
  String.raw`(?<day>\d\d?)${ORDINAL}\.? ?(?:of )?(?<month>${MONTH})\b\.?(?:,? ${YEAR})?`,
  String.raw`(?<month>${MONTH})[-/](?<day>\d\d?)(?:[-/](?<year>\d{4}|\d\d))?\b`,
  String.raw`(?<month>${MONTH})\.? {0,3}(?<day>\d[\dlIO]?|[lI][\dlO]|l)${ORDINAL}\b${NOT_A_DAY}(?:,? {0,2}${YEAR})?`,
  String.raw`(?<first>\d\d?)/(?<second>\d\d?)\b(?![/:]| (?:price|off|table|hour))`,
].map(
  (form) =>
    new RegExp(
      String.raw`(?<![\w$/:]|\d[.-])(?:(?<weekday>${WEEKDAY})\b[\s.,:|–—-]{0,4}(?:the )?)?${form}(?:[\s,(|]{1,3}(?<after>${WEEKDAY})\b${NOT_IN_A_NAME}\)?)?`,
      "gi",
    ),
);

/** In reading order. */
export function findDates(text: string): FoundDate[] {
  const candidates = FORMS.flatMap((form) => [...text.matchAll(form)].map(foundDate));
  // In `Unit 12 Dec 7` both `12 Dec` and `Dec 7` look like dates. The month comes first in the ACBL's world.
  const monthFirst = candidates.filter((date) => /^\D/.test(date.text));
  const likely = candidates.filter(
    (date) =>
      !/^\d+ ?[a-z]{3}/i.test(date.text) ||
      date.start === 0 ||
      !monthFirst.some(
        (other) => other.start > date.start && other.start < date.end && other.end > date.end,
      ),
  );
  const dates: FoundDate[] = [];
  for (const date of likely.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (date.start >= (dates.at(-1)?.end ?? 0)) dates.push(date);
  }
  return dates;
}

function foundDate(match: RegExpExecArray): FoundDate {
  const { first, second, month = "", day = "", year, weekday, after } = match.groups ?? {};
  const digits = day.replace(/[li]/gi, "1").replace(/o/gi, "0");
  // A weekday after the date belongs to the next date when this one already has its own.
  const text = weekday && after ? match[0].replace(/[\s,(|]+[a-z]+\)?$/i, "") : match[0];
  const named = weekday ?? after;
  return {
    text,
    start: match.index,
    end: match.index + text.length,
    month: Number(first) || monthNumber(month),
    day: Number(second ?? digits),
    eitherOrder: first !== undefined,
    year: year === undefined ? undefined : Number(year) + (year.length === 2 ? 2000 : 0),
    weekday: named === undefined ? undefined : weekdayNumber(named),
    repaired: digits !== day || /^(0ct|n0v|ju1|dee)/i.test(month),
  };
}

export function monthNumber(name: string): number {
  if (/^\d*$/.test(name)) return Number(name);
  const start = name
    .slice(0, 3)
    .toLowerCase()
    .replace("0", "o")
    .replace("1", "l")
    .replace("dee", "dec");
  return MONTH_NAMES.findIndex((month) => month.toLowerCase().startsWith(start)) + 1;
}

export function weekdayNumber(name: string): number {
  return WEEKDAY_NAMES.findIndex((day) =>
    day.toLowerCase().startsWith(name.slice(0, 3).toLowerCase()),
  );
}

/** A spreadsheet cell that holds a date, which may also be `20261102` or Excel's day number. */
export function dateInCell(cell: string): WrittenDate | null {
  if (/^[3-6]\d{4}(\.\d+)?$/.test(cell)) {
    const iso = new Date(Date.UTC(1899, 11, 30 + Math.floor(Number(cell)))).toISOString();
    return dateInCell(iso.slice(0, 10));
  }
  const spelled = cell
    .replace(/^(20\d\d)(\d\d)(\d\d)$/, "$1-$2-$3")
    .replace(/^(\d\d?)[-.](\d\d?)\.?$/, "$1/$2");
  return findDates(spelled.slice(0, 200).replace(/\s+/g, " "))[0] ?? null;
}

export function inOrder(date: WrittenDate, order: DateOrder): WrittenDate {
  const swap = date.eitherOrder && order === "dmy";
  return { ...date, ...(swap && { month: date.day, day: date.month }), eitherOrder: false };
}

/** `2026-11-02`, or null for a day that the month does not have. */
export function isoDate(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  const real =
    date.getUTCMonth() === month - 1 && date.getUTCDate() === day && year >= 1900 && year <= 2200;
  return real ? date.toISOString().slice(0, 10) : null;
}

export interface DateOrderQuestion {
  step: "ask";
  fact: "dateOrder";
  question: string;
  choices: { value: DateOrder; label: string }[];
}

/** One date that can be read only one way settles the file. If none does, the user must be asked. */
export function findDateOrder(
  dates: (WrittenDate & { line: number })[],
): DateOrder | DateOrderQuestion {
  const open = dates.filter((date) => date.eitherOrder && date.month !== date.day);
  const monthFirst = open.find((date) => date.day > 12 && date.month <= 12);
  const dayFirst = open.find((date) => date.month > 12 && date.day <= 12);
  if (monthFirst && dayFirst) {
    throw new UserError(
      `Line ${monthFirst.line} puts the month first (${monthFirst.text}) but line ${dayFirst.line} puts the day first (${dayFirst.text}); write all dates one way.`,
    );
  }
  const doubtful = open.find(
    (date) => date.month <= 12 && date.day <= 12 && date.month * date.day > 0,
  );
  if (dayFirst) return "dmy";
  if (monthFirst || !doubtful) return "mdy";
  const choices = DATE_ORDERS.map((value) => {
    const { month, day } = inOrder(doubtful, value);
    return { value, label: `${MONTH_NAMES[month - 1]} ${day}` };
  });
  const question = `On line ${doubtful.line}, is “${doubtful.text}” ${choices.map(({ label }) => label).join(" or ")}?`;
  return { step: "ask", fact: "dateOrder", question, choices };
}
