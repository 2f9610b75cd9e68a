/** Reads what a line says about one game: its name, time and fee, or that there is none. */
import { WEEKDAY } from "../written-date";
import { findFee, findSurcharge } from "./fee";
import { type Details, type Guess, NO_GAME_TITLE } from "./schedule";
import { findTime } from "./time";

export const NO_GAME =
  /\b(?:n[o0] ?ga(?:m|rn)es?|no (?:\w+ )?(?:games?|sessions?)|no (?:(?:\w+day|morning|afternoon|evening|club|duplicate|more) )?(?:bridge|play)|(?:games? )?cancell?ed|club (?:is |will be )?closed|closed(?! (?:pairs|teams|game|champ))|not? (?:be )?(?:playing|meet(?:ing)?))\b/i;

const EDGE_WEEKDAY = new RegExp(
  String.raw`^(?:every )?${WEEKDAY}s?\b\.?(?=\s*(?:$|[-–—:,|]))`,
  "i",
);
const MISREAD_I_N = /(?<![\w/])(?:[l1!]?\/N\b|(?:[VW]|I[IJl])N(?= (?:Pairs|Teams|Swiss|Game)))/g;
const EDGE = /[\s|,;:*•·@/–—_~=.-]/;

export function readDetails(text: string): Details {
  const time = findTime(text);
  const timeless = time
    ? text.replace(new RegExp(`(?:\\b(?:starts? )?at )?${escaped(time.text)}`, "i"), " ")
    : text;
  const extra = findSurcharge(timeless);
  const priced = extra?.rest ?? timeless;
  const fee = findFee(priced);
  const rest = fee?.rest ?? priced;
  const words = tidyTitle(tidyTitle(rest.replace(MISREAD_I_N, "I/N")).replace(EDGE_WEEKDAY, ""));
  const when = { time: time?.time ?? null };
  if (NO_GAME.test(words)) {
    // "Swiss Teams canceled" makes sense only whole.
    const why = /(?:pairs|teams)\W+cancel/i.test(words) ? words : words.replace(NO_GAME, " ");
    return { ...noGame(why), ...when };
  }
  const repairs = [...rest.matchAll(MISREAD_I_N)].map(([slip]): Guess => ({
    field: "title",
    message: `“${slip}” was read as “I/N”.`,
  }));
  const unadded: Guess[] =
    extra && fee
      ? [{ field: "fee", message: "An extra charge is mentioned; it was not added to the fee." }]
      : [];
  return {
    ...when,
    title: words,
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
