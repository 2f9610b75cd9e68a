/** Finds the dates on a line of a flyer, with the lists, ranges and bare days that flyers use. */
import {
  findDates,
  type FoundDate,
  MONTH,
  monthNumber,
  NOT_A_DAY,
  ORDINAL,
  WEEKDAY,
  weekdayNumber,
} from "../written-date";
import type { DateOnLine, Line } from "./schedule";

/** `Nov 2`, `Nov 2, 9 and 16`, or `Dec 21 to Jan 2`. */
export interface DateGroup {
  dates: DateOnLine[];
  range: boolean;
  start: number;
  end: number;
}

export interface MonthHeading {
  month: number;
  year?: number;
}

const DAY = String.raw`(\d\d?)${ORDINAL}\b${NOT_A_DAY}`;
const AND = String.raw`(?: ?, ?(?:and |& )?| ?& ?| and | or )`;
const TO = String.raw`(?: ?[-–—] ?| (?:to|through|thru|until) )`;
const NEXT_DAY = new RegExp(String.raw`^${AND}${DAY}(?![-/]\d| is )(?:,? (20\d\d)\b)?`, "i");
const LAST_DAY = new RegExp(String.raw`^(?:[-–]| (?:to|through|thru) )${DAY}`, "i");
const JOINS_LIST = new RegExp(`^${AND}$`, "i");
const JOINS_RANGE = new RegExp(`^${TO}$`, "i");
const BARE_DAY = new RegExp(
  String.raw`^(?:(${WEEKDAY})s?\b[\s.,:|-]*(?:the )?)?${DAY}(?![-/]\d| [NSEW]\w*\.? \w+ (?:st|ave|rd|road|street)| \w+ (?:st|ave|avenue|rd|road|street)\b)(?:[\s,(|]+(${WEEKDAY})\b\)?)?`,
  "i",
);
const HEADING = new RegExp(
  String.raw`^[\W_]*(?:(?:games|schedule|calendar) (?:for|in) )?(${MONTH})\b\.?,? ?(20\d\d)?(?: (?:games|schedule|calendar|events))?[\W_]*$`,
  "i",
);

export function monthHeading(text: string): MonthHeading | null {
  const [, month, year] = HEADING.exec(text) ?? [];
  return month ? { month: monthNumber(month), ...(year && { year: Number(year) }) } : null;
}

export function dateGroups({ line, text }: Line, heading: MonthHeading | null): DateGroup[] {
  const written = findDates(text);
  const groups: DateGroup[] = [];
  for (const date of written.length > 0 ? written : bareDay(text, heading)) {
    const last = groups.at(-1);
    if (last && date.start < last.end) continue;
    const between = last ? text.slice(last.end, date.start) : "";
    const range = JOINS_RANGE.test(between);
    const group =
      last && (range || JOINS_LIST.test(between))
        ? last
        : { dates: [], range, start: date.start, end: 0 };
    if (group !== last) groups.push(group);
    group.range ||= range;
    group.dates.push({ ...date, line });
    group.end = date.end;
    if (!date.eitherOrder && date.year === undefined) addBareDays(group, text);
  }
  return groups;
}

function bareDay(text: string, heading: MonthHeading | null): FoundDate[] {
  const match = heading && BARE_DAY.exec(text);
  if (!match || Number(match[2]) > 31) return [];
  const named = match[1] ?? match[3];
  // "Mondays 2, 9, 16" and "Monday 2" both name the first date's weekday.
  const weekday = named === undefined ? undefined : weekdayNumber(named);
  return [
    {
      text: match[0],
      month: heading.month,
      day: Number(match[2]),
      weekday,
      start: 0,
      end: match[0].length,
    },
  ];
}

function addBareDays(group: DateGroup, text: string): void {
  for (let last = group.dates.at(-1); last; last = group.dates.at(-1)) {
    const rest = text.slice(group.end);
    const rangeEnd = LAST_DAY.exec(rest);
    const match = rangeEnd ?? NEXT_DAY.exec(rest);
    const day = Number(match?.[1]);
    // In `2 Nov, 9 Dec` the 9 has a month of its own.
    if (!match || day <= last.day || day > 31 || /^\d+\w* [a-z]/i.test(last.text)) return;
    group.dates.push({ text: `${last.text}${match[0]}`, month: last.month, day, line: last.line });
    if (match[2])
      for (const date of group.dates)
        date.year ??= date.month === last.month ? Number(match[2]) : undefined;
    group.range ||= rangeEnd !== null;
    group.end += match[0].length;
  }
}
