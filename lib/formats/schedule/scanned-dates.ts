/** Repairs the dates that scanning has damaged: `Noy 4`, `Nov 2S`, `Nov, 4`, `$11Dec 2`. */
import { MONTH, MONTH_NAMES, monthNumber } from "../written-date";
import type { Line } from "./schedule";

export interface RepairedLine extends Line {
  /** What was written, by the date that now stands in its place. */
  slips: Map<string, string>;
}

/** What a scanner may give for each letter of a month's first three. */
const LOOKALIKES: Record<string, string> = {
  a: "eos",
  b: "h6",
  c: "eo",
  d: "o0b",
  e: "aco",
  f: "ep",
  g: "qe9",
  j: "il1",
  l: "i1",
  m: "nh",
  n: "mhr",
  o: "0aceq",
  r: "t",
  s: "5",
  t: "lf",
  u: "v",
  v: "yu",
  y: "v",
};
const DIGITS: Record<string, string> = { S: "5", B: "8", Z: "2", O: "0", o: "0", G: "6" };

/** A date at either end of a line, which is where a column of them stands. */
const AT_EDGE = [
  /^(\w{3})[.,_]? ?([\dSBZGOolI]{1,2})(?=$| \D)/,
  /(?<![a-z])([A-Z0-9]\w\w)[.,_]? ?([\dSBZGOolI][\dSBZGOolI|!\]]?|[12] \d)$/,
];
const NAMED_DATE = new RegExp(String.raw`\b(${MONTH})\.? ?\d`, "gi");

/** One letter may be wrong, but only in a month that the page also spells properly. */
function monthFor(word: string, months: string[]): string | undefined {
  const letters = [...word.toLowerCase()];
  const within = (slips: number): string | undefined =>
    months.find((month) => {
      const right = month.toLowerCase();
      const wrong = [...right].filter((letter, at) => letter !== letters[at]);
      const alike = [...right].every((letter, at) =>
        `${letter}${LOOKALIKES[letter] ?? ""}`.includes(letters[at] ?? "?"),
      );
      return alike && wrong.length === slips;
    });
  return within(0) ?? within(1);
}

function dayFor(written: string): number | null {
  // `Nov I` is as likely to begin a word or a name as to be the first.
  if (!/\d|^[lI]{2}$/.test(written)) return null;
  const day = Number(written.replace(" ", "").replace(/\D/g, (mark) => DIGITS[mark] ?? "1"));
  return day >= 1 && day <= 31 ? day : null;
}

export function repairDates(lines: Line[]): RepairedLine[] {
  const spelled = lines.flatMap(({ text }) => [...text.matchAll(NAMED_DATE)]);
  const seen = new Set(spelled.map(([, name = ""]) => monthNumber(name)));
  const months = MONTH_NAMES.filter((_, at) => seen.has(at + 1)).map((name) => name.slice(0, 3));

  return lines.map(({ line, text }) => {
    const slips = new Map<string, string>();
    const repair = (written: string, word: string, number: string): string => {
      const [month, day] = [monthFor(word, months), dayFor(number)];
      if (!month || !day || new RegExp(`^${month}\\.? ?0?${day}$`, "i").test(written))
        return written;
      slips.set(`${month} ${day}`, written);
      return `${month} ${day}`;
    };
    const spaced = text.replace(/(?<=\$\d\d?)(?=[A-Z][a-z]{2} \d)/g, " ");
    const repaired = AT_EDGE.reduce((words, form) => words.replace(form, repair), spaced);
    return { line, text: repaired, slips };
  });
}
