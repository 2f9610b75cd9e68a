/** Numbers, dates and names as results files spell them. */
import type { Average } from "@/lib/bridge/adjustment";
import type { TimeOfDay } from "../imported-event";
import { isoDate } from "../written-date";
import { MAX_BOARD, MAX_SCORE } from "./limits";
import { type FileLocation, quote, type Source, tidy } from "./source";

/** Reads `12`, `+12.5`, `−50`, `430,0`, `1,430`, `4.2E+02`, and an accountant's `(100)` or `100-`. */
export function parseNumber(text: string): number | null {
  if (/^[+-]?\d{1,9}$/.test(text)) return Number(text) || 0;
  const plain = text
    .slice(0, 100)
    .normalize("NFKC")
    .replace(/[\s']/g, "")
    .replace(/[−–—‐‑]/g, "-")
    .replace(/^\(([\d.,]+)\)$/, "-$1")
    .replace(/^([\d.,]+)-$/, "-$1")
    .replace(/^([+-]?[1-9]\d{0,2}),(\d{3})(?!\d)/, "$1$2")
    .replace(",", ".");
  return /^[+-]?\d{1,9}(\.\d*)?(e[+-]?0?\d)?$/i.test(plain) ? Number(plain) || 0 : null;
}

export function parseWhole(text: string, min: number, max: number): number | null {
  const value = parseNumber(text);
  return value !== null && Number.isInteger(value) && value >= min && value <= max ? value : null;
}

/** Every bridge score is a multiple of ten, so `1.430` can only be one thousand four hundred thirty. */
export function parseScore(text: string): number | null {
  const score = parseWhole(
    text.replace(/^([+\-−]?[1-7])\.(\d\d0)$/, "$1$2"),
    -MAX_SCORE,
    MAX_SCORE,
  );
  return score !== null && score % 10 === 0 ? score : null;
}

/** `A+`, `Ave-`, `AVG` or `average plus`. */
export function parseAverage(text: string): Average | null {
  const match = /^(?:a|av|ave|avg|average)(?:(\+|-?plus)|(-|-?minus)|=?)$/i.exec(
    text.replace(/\s/g, ""),
  );
  if (!match) return null;
  return match[1] ? "A+" : match[2] ? "A-" : "A";
}

export function readBoardNumber(text: string, source: Source, location: FileLocation): number {
  const board = parseWhole(text, 1, MAX_BOARD);
  if (board !== null) return board;
  if (text === "") throw source.error(location, "the board number is missing");
  throw source.error(location, `${quote(text)} is not a board number from 1 to ${MAX_BOARD}`);
}

/** Each format fixes the order of day and month, so nothing is guessed. Year first always works. */
export function parseDate(text: string, order: "day-first" | "month-first"): string | null {
  const match = /^(\d{1,4})[-/.](\d{1,2})[-/.](\d{1,4})(?!\d)/.exec(text);
  if (!match) return null;
  const [first, second, third] = [Number(match[1]), Number(match[2]), Number(match[3])];
  if (first > 31) return isoDate(first, second, third);
  const year = third >= 100 ? third : third + (third < 70 ? 2000 : 1900);
  return order === "day-first" ? isoDate(year, second, first) : isoDate(year, first, second);
}

export function parseTimeOfDay(text: string): TimeOfDay | undefined {
  if (/\b(morn|\d*am\b)/i.test(text)) return "morning";
  if (/\baft/i.test(text)) return "afternoon";
  if (/\b(eve\b|evening|night|late\b)/i.test(text)) return "evening";
  return undefined;
}

/** Turns `Surname, First` round. */
export function givenNameFirst(name: string): string {
  const comma = name.indexOf(",");
  return tidy(comma < 0 ? name : `${name.slice(comma + 1)} ${name.slice(0, comma)}`);
}

/** Drops what files put in place of a national number: `0`, `NM`, a club's own `#12`, `tmp:…`. */
export function nationalNumber(text: string): string | undefined {
  const number = text.trim().toUpperCase();
  return /^[A-Z]?\d{1,12}$/.test(number) && !/^0+$/.test(number) ? number : undefined;
}

/** `2026-11-02`, `20261102`, or ACBLscore's `261102`, in a file's name or else its folders'. */
export function dateInFileName(path: string): string | null {
  for (const name of path.split(/[\\/]/).reverse()) {
    const match =
      /(?<!\d)((?:19|20)\d\d)[-_. ]?(\d\d)[-_. ]?(\d\d)(?!\d)/.exec(name) ??
      /^(\d\d)(\d\d)(\d\d)\.?[a-z]?\.(?:ac[maeld]|bws)$/i.exec(name);
    const year = Number(match?.[1]);
    const century = year >= 100 ? 0 : year < 70 ? 2000 : 1900;
    const date = match && isoDate(century + year, Number(match[2]), Number(match[3]));
    if (date) return date;
  }
  return null;
}
