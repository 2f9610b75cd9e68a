/** Tells a game's name from the headings and sentences around it, by its wording. */
import { findDates, WEEKDAY } from "../written-date";
import { NO_GAME, readDetails } from "./details";

export type Wording =
  /** Names a bridge game, or has a fee. */
  | "game"
  /** A few words that could be a game's name if a date needs one. */
  | "maybe"
  /** Only a fee or a time. */
  | "figures"
  | "note";

const GAME_WORD =
  /\b(?:pairs?|teams?|swiss|game|championship|champ|stac|individual|lesson|class|duplicate|knockout|tournament|sectional|qualif\w+|charity|fund|mentor\w*|novice|newcomers?|supervised|pro-?am|\d+9ers?|open|I\/N|NAP|GNT)\b/i;
const SENTENCE_WORD =
  /\b(?:are|will|please|we|our|your?|must|call|contact|e-?mail|phone|visit|doors|arrive|unless|starts?|begins?|all games|games|game time|rates|fees|prices|schedule|calendar|bridge club|updated|revised|printed|as of|effective|deadline|rsvp|register|sign up|page \d|director:|manager)\b|(?<!\b(?:8|eight) )\bis\b|www\.|https?:|\w@\w|\d{3}[-. )]+\d{3}[-. ]\d{4}/i;
const HEADINGS = new RegExp(
  String.raw`^(?:(?:dates?|days?|times?|events?|game|title|fee|cost|price|notes?|${WEEKDAY}s?)\b[\s|,;:]*)+$`,
  "i",
);
const MAX_TITLE_WORDS = 14;

export function wordingOf(text: string): Wording {
  const { title, fee, time } = readDetails(text);
  const words = text.split(/[\s|]+/).filter((word) => /\w/.test(word)).length;
  if (title === "" && (fee !== null || time !== null)) {
    const usual = new RegExp(String.raw`\b(?:${WEEKDAY}s|(?:card|table) fee)\b`, "i");
    return usual.test(text) ? "note" : "figures";
  }
  if (
    !/\p{L}{2}/u.test(title) ||
    HEADINGS.test(text) ||
    words > MAX_TITLE_WORDS + (fee === null ? 0 : 6)
  )
    return "note";
  if (NO_GAME.exec(text)?.index === 0) return "game";
  // "Bring Your Own Partner—$8" has a sentence's word, but a game's shape.
  const isPricedName =
    fee !== null &&
    (/\b(?:pairs|teams)\b/i.test(title) || /[—–-] ?\w?\$[\d.]+\s*$/.test(text)) &&
    !/\b(?:are|is|all|rates|fees|prices|(?<!(?:pairs|teams) )games)\b/i.test(title);
  if (SENTENCE_WORD.test(text) && !isPricedName) return "note";
  return fee !== null || NO_GAME.test(text) || GAME_WORD.test(title) ? "game" : "maybe";
}

/** Whether `text` is the rest of a sentence that `above` leaves unfinished. */
export function continuesSentence(above: string, text: string): boolean {
  if (/[.!?]$/.test(above) || above.split(" ").length < 6 || !SENTENCE_WORD.test(above))
    return false;
  const endsSentence = /\p{L},?$/u.test(above) && /[.!]$/.test(text);
  if (!endsSentence && !/^(?:\p{Ll}{2}|a )/u.test(text)) return false;
  return (
    findDates(text).length === 0 &&
    readDetails(text).fee === null &&
    NO_GAME.exec(text)?.index !== 0
  );
}

/** Words before a date that make it something other than a day of play. */
export function introducesOtherDate(text: string): boolean {
  return /\b(?:updated|revised|printed|exported|generated|created|as of|effective|deadline|due|by|before|since)\b[\s:]*(?:on\s*)?$/i.test(
    text,
  );
}
