import { Temporal } from "temporal-polyfill";

/** The moment at which the club's wall clock shows this date and time. */
export function instantAt(timeZone: string, date: string, time: string): Date {
  const zoned = Temporal.PlainDateTime.from(`${date}T${time}`).toZonedDateTime(timeZone);
  return new Date(zoned.epochMilliseconds);
}
