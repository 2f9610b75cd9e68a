/** Reads what a line says about one game: its name, time and fee, or that there is none. */
import { WEEKDAY } from "../written-date";
import { findFee, findSurcharge } from "./fee";
import { type Details, type Guess, NO_GAME_TITLE } from "./schedule";
import { findTime } from "./time";

export const NO_GAME =
  /\b(?:no (?:\w+ )?(?:games?|bridge|play|sessions?)|(?:games? )?cancell?ed|club (?:is |will be )?closed|closed(?! (?:pairs|teams|game|champ))|not? (?:be )?(?:playing|meet(?:ing)?))\b/i;

const EDGE_WEEKDAY = new RegExp(
  String.raw`^(?:every )?${WEEKDAY}s?\b\.?(?=\s*(?:$|[-–—:,|]))`,
  "i",
);
const EDGE = /[\s|,;:*•·@/–—_~=.-]/;

export function readDetails(text: string): Details {
  const time = findTime(text);
  const timeless = time
    ? text.replace(new RegExp(`(?:\\b(?:starts? )?at )?${escaped(time.text)}`, "i"), " ")
    : text;
  const extra = findSurcharge(timeless);
  const priced = extra?.rest ?? timeless;
  const fee = findFee(priced);
  const words = tidyTitle(tidyTitle(fee?.rest ?? priced).replace(EDGE_WEEKDAY, ""));
  const when = { time: time?.time ?? null };
  if (NO_GAME.test(words)) {
    // "Swiss Teams canceled" makes sense only whole.
    const why = /(?:pairs|teams)\W+cancel/i.test(words) ? words : words.replace(NO_GAME, " ");
    return { ...noGame(why), ...when };
  }
  const title = words.replace(/(?<![\w/])[l1!]\/N\b/g, "I/N");
  const repairs: Guess[] =
    title === words ? [] : [{ field: "title", message: `“${words}” was read as “${title}”.` }];
  const unadded: Guess[] =
    extra && fee
      ? [{ field: "fee", message: "An extra charge is mentioned; it was not added to the fee." }]
      : [];
  return {
    ...when,
    title,
    fee: fee?.fee ?? null,
    cancelled: false,
    ...(fee?.visitorFee !== undefined && { visitorFee: fee.visitorFee }),
    ...(extra && !fee && { surcharge: extra.surcharge }),
    guesses: [...(time?.guesses ?? []), ...repairs, ...(fee?.guesses ?? []), ...unadded],
  };
}

export function noGame(why = ""): Details {
  const reason = tidyTitle(tidyTitle(why).replace(/^(?:due to|because of|for|on)\b/i, ""));
  return {
    time: null,
    title: NO_GAME_TITLE,
    fee: null,
    cancelled: true,
    ...(reason && { reason }),
    guesses: [],
  };
}

/** Clears the dashes, bars and brackets left behind when the date, time and fee are lifted out. */
export function tidyTitle(text: string): string {
  const inner = text
    .replace(/[([][\s,;/-]*[)\]]/g, " ")
    .replace(/\|/g, " ")
    .replace(/\s+/g, " ");
  let start = 0;
  let end = inner.length;
  while (start < end && EDGE.test(inner.charAt(start))) start++;
  while (end > start && EDGE.test(inner.charAt(end - 1))) end--;
  return inner.slice(start, end).replace(/^\(([^()]*)\)$/, "$1");
}

function escaped(text: string): string {
  return text.replaceAll(".", "\\.");
}
