/** Reads what a flyer says once for all its games: the time, the fee and the place. */
import { weekdayOf } from "@/lib/dates/local-date";
import { showMoney } from "@/lib/money/cents";
import { WEEKDAY, weekdayNumber } from "../written-date";
import { tidyTitle } from "./details";
import { findFee } from "./fee";
import type { Line, ScheduledGame } from "./schedule";
import { findTime } from "./time";

interface Clause extends Line {
  /** Empty when it is about every day. */
  weekdays: number[];
}

const NOT_THE_GAME =
  /\b(?:doors?|arrive|by|lunch|dinner|lessons?|dues|annual|parking|prizes?|extra|additional)\b/i;
const WEEKDAYS = new RegExp(String.raw`\b(${WEEKDAY})s?\b`, "gi");

/** Fills in the time and fee of each game that gives none of its own. */
export function withUsual(games: ScheduledGame[], notes: Line[]): ScheduledGame[] {
  const clauses = notes.flatMap(clausesOf);
  const times = clauses
    .flatMap((clause) => ({ ...clause, found: findTime(clause.text) }))
    .filter(({ text, found }) => found && isStartOfPlay(text, found.text));
  const fees = clauses
    .filter(({ text }) => !NOT_THE_GAME.test(text))
    .flatMap((clause) => ({ ...clause, found: findFee(clause.text) }))
    .filter(({ found }) => found);
  const perPair = notes.find(({ text }) =>
    /\b(?:rates|fees|prices) (?:are |shown are )?(?:per|for each|a) pair\b/i.test(text),
  );
  return games.map((original) => {
    const game = { ...original, guesses: [...original.guesses] };
    const time = game.time === null ? forDay(times, game.date) : [];
    if (time[0]?.found) {
      game.time = time[0].found.time;
      game.guesses.push(...time[0].found.guesses);
      if (time.some(({ found }) => found?.time !== game.time)) {
        game.guesses.push({
          field: "time",
          message: `Several times are given; the one on line ${time[0].line} was used.`,
        });
      }
    }
    if (perPair && game.fee !== null) {
      game.fee = Math.round(game.fee / 2);
      game.guesses.push({
        field: "fee",
        message: `Line ${perPair.line} says fees are for a pair, so this one was halved.`,
      });
    }
    const [fee] = game.fee === null && !game.cancelled ? forDay(fees, game.date) : [];
    if (fee?.found) {
      const extra = game.surcharge ?? 0;
      game.fee = fee.found.fee + extra;
      if (fee.found.visitorFee !== undefined) game.visitorFee = fee.found.visitorFee + extra;
      game.guesses.push({
        field: "fee",
        message: `No fee is given, so the ${showMoney(fee.found.fee)} on line ${fee.line} was used${extra ? `, plus ${showMoney(extra)}` : ""}.`,
      });
    }
    return game;
  });
}

/** In "Games: 6:20 pm, please arrive by 6", what follows the time does not change whose it is. */
function isStartOfPlay(clause: string, time: string): boolean {
  const before = clause.slice(0, clause.indexOf(time));
  return !NOT_THE_GAME.test(/\b(?:games?|play)\b/i.test(before) ? before : clause);
}

const BETWEEN_CLAUSES = new RegExp(
  String.raw`(?<=[;,|] |(?<![ap]\.m)\. | and )(?!(?:guests?|visitors?|non-?members?) \$|\$\d+ (?:for )?(?:guest|visitor|non))` +
    String.raw`|(?<=\b${WEEKDAY}s?\W{1,3}(?:at )?[\d:]{1,5} ?[ap]m )(?=${WEEKDAY}s?\W{1,3}(?:at )?\d)`,
  "i",
);

/** "Mondays at 7 pm, Fridays at noon" is two clauses; "Mondays and Fridays at noon" is one. */
function clausesOf({ line, text }: Line): Clause[] {
  const clauses: string[] = [];
  let pending = "";
  for (const part of text.split(BETWEEN_CLAUSES)) {
    pending += part;
    if (!findTime(part) && !findFee(part) && !/\. $/.test(part)) continue;
    clauses.push(pending);
    pending = "";
  }
  return clauses.map((words) => ({
    line,
    text: words,
    weekdays: [...words.matchAll(WEEKDAYS)].map(([, name = ""]) => weekdayNumber(name)),
  }));
}

function forDay<Found extends Clause>(clauses: Found[], date: string): Found[] {
  const own = clauses.filter(({ weekdays }) => weekdays.includes(weekdayOf(date)));
  return own.length > 0 ? own : clauses.filter(({ weekdays }) => weekdays.length === 0);
}

export function findVenue(notes: Line[]): string | null {
  for (const { text } of notes) {
    const place =
      /(?:\b(?:[Vv]enue|[Ll]ocation|[Ww]here):|(?:[ap]\.?m\.?|noon|held|play|meet) at) (?:the )?([A-Z].{3,})/.exec(
        text,
      )?.[1];
    if (place) return tidyTitle(place);
  }
  return null;
}
