/** Finds a game's starting time in a line of a schedule. */
import type { Guess } from "./schedule";

export interface FoundTime {
  time: string;
  /** The words it was read from, any finishing time included. */
  text: string;
  guesses: Guess[];
}

const HALF = String.raw`[ap]\.? ?m\b\.?`;
/** `6;20 pm`, `620 pm`, or `6: 20 pm` where the 20 cannot be an hour. */
const MISREAD_COLON = String.raw`(?:;?|[:;.] (?=1[3-9]|[02-5]))(?=[0-5]\d ?${HALF})`;
const TIME = new RegExp(
  String.raw`(?<![\d$£€.,:/]\B|[\d$£€:]|\d\.)(?<hour>\d\d?)(?:(?<mark>[:.h]|${MISREAD_COLON})(?<minute>[0-5][\dO])(?::\d\d(?:\.\d+)?)?)?(?!\d) ?(?<half>${HALF}|(?<=\d)[ap]\b)?` +
    String.raw`(?: ?(?:-|–|—|to|until) ?(?<endHour>\d\d?)(?<endMinute>[:.]\d\d)? ?(?<endHalf>${HALF})?)?`,
  "gi",
);

export function findTime(text: string): FoundTime | null {
  const noon = /\b(?:12(?::00)? ?)?noon\b/i.exec(text);
  if (noon) return { time: "12:00", text: noon[0], guesses: [] };
  for (const match of text.matchAll(TIME)) {
    const found = timeOf(match);
    if (found) return found;
  }
  return null;
}

function timeOf(match: RegExpExecArray): FoundTime | null {
  const { hour = "", mark, minute = "00", half, endHour, endMinute, endHalf } = match.groups ?? {};
  const written = Number(hour);
  if (written > 23 || !(half || endHalf || mark === ":" || mark === "h")) return null;
  // `6:20 pm - 8 is Enough` has no finishing time.
  const text = (
    endHour && !endMinute && !endHalf
      ? match[0].replace(/ ?(-|–|—|to|until) ?\d+ ?$/, "")
      : match[0]
  ).trim();
  const said = (half ?? endHalf)?.charAt(0).toLowerCase();
  const certain = said !== undefined || written >= 10 || hour.startsWith("0");
  // In `11-2 pm` the start is in the morning.
  const beforeNoon = !half && endHalf !== undefined && written % 12 > Number(endHour) % 12;
  const afternoon = certain ? said === "p" && !beforeNoon : written <= 8;
  const hours =
    written > 12 || (!said && certain) ? written : (written % 12) + (afternoon ? 12 : 0);
  const message = `“${text}” was taken as ${afternoon ? "pm" : "am"}.`;
  return {
    time: `${String(hours).padStart(2, "0")}:${minute.replace(/o/i, "0")}`,
    text,
    guesses: certain ? [] : [{ field: "time", message }],
  };
}
