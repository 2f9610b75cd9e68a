/** Months, written `YYYY-MM`. */
import { addDays, showDate, weekdayOf } from "./local-date";

export function isMonth(text: string | undefined): text is string {
  return text !== undefined && /^(19|2[0-8])\d\d-(0[1-9]|1[0-2])$/.test(text);
}

export function monthOf(date: string): string {
  return date.slice(0, 7);
}

export function addMonths(month: string, months: number): string {
  const count = Number(month.slice(0, 4)) * 12 + Number(month.slice(5)) - 1 + months;
  return `${Math.floor(count / 12)}-${String((count % 12) + 1).padStart(2, "0")}`;
}

export function firstDayOf(month: string): string {
  return `${month}-01`;
}

export function lastDayOf(month: string): string {
  return addDays(firstDayOf(addMonths(month, 1)), -1);
}

/** `November 2026`. */
export function showMonth(month: string): string {
  return showDate(firstDayOf(month), "month");
}

/** `November`. */
export function monthName(month: string): string {
  return showMonth(month).replace(/ \d+$/, "");
}

/** The rows of a wall calendar, Sunday first, filled out with the neighboring months' days. */
export function weeksOf(month: string): string[][] {
  const first = firstDayOf(month);
  const weeks: string[][] = [];
  let sunday = addDays(first, -weekdayOf(first));
  for (; sunday <= lastDayOf(month); sunday = addDays(sunday, 7)) {
    weeks.push([0, 1, 2, 3, 4, 5, 6].map((day) => addDays(sunday, day)));
  }
  return weeks;
}
