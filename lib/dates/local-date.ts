/** Dates (`YYYY-MM-DD`) and times (`HH:MM`) on the club's wall clock, and how they are shown. */

const DAY = 86_400_000;

// Noon UTC stands for the date, so that no zone or clock change can move it.
function noon(date: string): Date {
  return new Date(`${date}T12:00:00Z`);
}

export function isLocalDate(text: string): boolean {
  if (!/^[12]\d{3}-\d{2}-\d{2}$/.test(text)) return false;
  const instant = noon(text);
  return !Number.isNaN(instant.getTime()) && instant.toISOString().startsWith(text);
}

export function isLocalTime(text: string): boolean {
  return /^([01]\d|2[0-3]):[0-5]\d$/.test(text);
}

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat("en-US", { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

export function dateIn(timeZone: string, instant: Date): string {
  return instant.toLocaleDateString("sv-SE", { timeZone });
}

export function addDays(date: string, days: number): string {
  return new Date(noon(date).getTime() + days * DAY).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return Math.round((noon(to).getTime() - noon(from).getTime()) / DAY);
}

/** Since midnight. */
export function minutesOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

/** 0 is Sunday and 6 is Saturday. */
export function weekdayOf(date: string): number {
  return noon(date).getUTCDay();
}

function format(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat("en-US", { ...options, timeZone: "UTC" });
}

const DATE_STYLES = {
  long: { weekday: "long", month: "long", day: "numeric", year: "numeric" },
  medium: { month: "short", day: "numeric", year: "numeric" },
  short: { weekday: "short", month: "short", day: "numeric" },
  month: { month: "long", year: "numeric" },
  day: { weekday: "long", month: "long", day: "numeric" },
  weekday: { weekday: "long" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;
type DateStyle = keyof typeof DATE_STYLES;

const formats: Partial<Record<DateStyle, Intl.DateTimeFormat>> = {};

/** `Monday, November 2, 2026`; `Nov 2, 2026`; `Mon, Nov 2`; `November 2026`; `Monday, November 2`; `Monday`. */
export function showDate(date: string, style: DateStyle = "long"): string {
  return (formats[style] ??= format(DATE_STYLES[style])).format(noon(date));
}

/** `6:20 pm`. */
export function showTime(time: string): string {
  const hour = Number(time.slice(0, 2));
  return `${hour % 12 || 12}${time.slice(2)} ${hour < 12 ? "am" : "pm"}`;
}

/** `Nov 2, 2026, 9:45 pm`, on the club's clock. */
export function showInstant(instant: Date, timeZone: string): string {
  const time = instant.toLocaleTimeString("en-GB", { timeZone, timeStyle: "short" });
  return `${showDate(dateIn(timeZone, instant), "medium")}, ${showTime(time)}`;
}
