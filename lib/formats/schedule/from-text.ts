/** Reads a flyer or a pasted list, line by line. */
import { closuresIn } from "./closures";
import { NO_GAME, readDetails, tidyTitle } from "./details";
import { feeEnds } from "./fee";
import { type DateGroup, dateGroups, type MonthHeading, monthHeading } from "./line-dates";
import { Matcher } from "./matcher";
import { repairDates } from "./scanned-dates";
import type { Details, Line, Page } from "./schedule";
import { continuesSentence, introducesOtherDate, wordingOf } from "./wording";

const MAX_LINE_LENGTH = 600;

export function readLines(lines: Line[]): Page {
  const matcher = new Matcher();
  const page: Page = { drafts: [], closures: [], notes: [], warnings: [] };
  let heading: MonthHeading | null = null;
  for (const { line } of lines.filter(({ text }) => text.trimEnd().length > MAX_LINE_LENGTH)) {
    page.warnings.push(`Only the first ${MAX_LINE_LENGTH} characters of line ${line} were read.`);
  }
  for (const { line, text, slips } of repairDates(unwrapped(lines))) {
    const month = monthHeading(text);
    heading = month ?? heading;
    const groups = month ? [] : dateGroups({ line, text }, heading);
    for (const date of groups.flatMap(({ dates }) => dates)) {
      const written = slips.get(date.text);
      if (written) Object.assign(date, { text: written, repaired: true });
    }
    if (month) page.notes.push({ line, text });
    else if (groups.length === 0) readUndated({ line, text }, matcher, page);
    else readDated({ line, text }, groups, matcher, page);
  }
  return { ...page, drafts: matcher.finish(page) };
}

/** The lines with anything on them, and each wrapped sentence on one line again. */
function unwrapped(lines: Line[]): Line[] {
  const whole: Line[] = [];
  for (const { line, text: raw } of lines) {
    const text = cleaned(raw.slice(0, MAX_LINE_LENGTH));
    if (!/[\p{L}\p{N}]/u.test(text)) continue;
    const above = whole.at(-1);
    if (above && above.text.length < MAX_LINE_LENGTH && continuesSentence(above.text, text)) {
      above.text += ` ${text}`;
    } else whole.push({ line, text });
  }
  return whole;
}

/** Evens out spacing, bullets and the marks of a CSV file that has no header. */
function cleaned(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\p{Cf}\p{Emoji_Presentation}]|\ufe0f/gu, "")
    .replace(/(^|[,;\t])"|"(?=$|[,;\t])/g, "$1")
    .replace(
      /(?<=\p{L}{2}.*[^\d\s] ?[,;\t|] ?|\t|; ?|\| ?|:\d\d,)(?<![a-z]{3} \d\d?\w{0,2}, ?|^[a-z]{3}, ?)(\d\d?(?:[.,]\d\d)?)(?=[\s,;|]*$)/iu,
      "$$$1",
    )
    .replace(/\t/g, " | ")
    .replace(/\s+/g, " ")
    .replace(/(?<![\w] ?)\|(?=\/N\b)/g, "l")
    .replace(/^[\s|•·*▪●○◦♠♥♦♣>#‘_~=–—-]+/, "")
    .trim();
}

function readUndated({ line, text }: Line, matcher: Matcher, page: Page): void {
  for (const part of gamesSideBySide(text)) {
    const wording = wordingOf(part);
    if (wording === "note") page.notes.push({ line, text: part });
    else matcher.addText({ line, text: part }, wording);
  }
}

/** `Open Pairs $10 Swiss Teams $12` is two columns' games. */
function gamesSideBySide(text: string): string[] {
  const cuts = [0, ...feeEnds(text).slice(0, -1), text.length];
  const parts = cuts.slice(1).map((end, index) => text.slice(cuts[index], end));
  const named = parts.every(
    (part) => wordingOf(part) === "game" && /\w \w/.test(readDetails(part).title),
  );
  return named ? parts : [text];
}

function readDated({ line, text }: Line, groups: DateGroup[], matcher: Matcher, page: Page): void {
  const lead = text.slice(0, groups[0]?.start);
  const following = groups.map((group, index) => text.slice(group.end, groups[index + 1]?.start));
  const hasLead = tidyTitle(lead) !== "";
  const joinsDate = /\b(?:on|from)\s*$/i.test(lead);
  // While earlier dates still wait for their games, words before a date belong to the column on its left.
  const leftColumn = hasLead && !joinsDate && matcher.isWaiting() && isName(lead, following);
  const hasRange = groups.some((group) => group.range);
  const isRowOfGames = groups.length > 1 && !hasRange && !joinsDate && feeEnds(text).length > 0;
  const saysClosed = !leftColumn && !isRowOfGames && NO_GAME.test(text) && (hasLead || hasRange);
  const closures = saysClosed ? closuresIn(text, groups) : [];
  if (closures.length > 0) {
    page.closures.push(...closures);
    const played = groups.find(({ dates }) => !closures.some(({ from }) => from === dates[0]));
    const date = played?.dates[0]?.text;
    if (date) page.warnings.push(`Line ${line} was not taken to mean no game on “${date}”.`);
    return;
  }
  const isSentence = hasLead
    ? !leftColumn &&
      (introducesOtherDate(lead) || wordingOf(`${lead} ${following.join(" ")}`) === "note")
    : goesOnAsSentence(following.join(" "));
  if (saysClosed || isSentence || hasRange) {
    page.notes.push({ line, text });
    page.warnings.push(`Line ${line} has a date but was not read as a game: “${text}”.`);
    return;
  }
  if (leftColumn) matcher.addText({ line, text: lead }, "game");
  const namesComeFirst = hasLead && !leftColumn;
  for (const [index, { dates }] of groups.entries()) {
    const after = following[index] ?? "";
    const before = index === 0 ? lead.replace(/\b(?:on)\s*$/i, "") : (following[index - 1] ?? "");
    const words = namesComeFirst ? `${before} ${index === groups.length - 1 ? after : ""}` : after;
    const details = readDetails(words);
    if (details.title === "") matcher.addDates(dates, details);
    else for (const game of gamesOfOneDay(words) ?? [details]) matcher.addGames(dates, game);
  }
}

/** Words that could be anything are a name if only the next column's date follows them. */
function isName(lead: string, following: string[]): boolean {
  const wording = wordingOf(lead);
  const endsWithDate = tidyTitle(following.join(" ")) === "";
  return wording === "game" || (wording === "maybe" && endsWithDate);
}

/** `Dec 7 game starts early` is about a game that is listed elsewhere. */
function goesOnAsSentence(words: string): boolean {
  return (
    /^'?s? \p{Ll}/u.test(words) &&
    !NO_GAME.test(words) &&
    feeEnds(words).length === 0 &&
    wordingOf(words) === "note"
  );
}

/** `10 am Open Pairs $10, 7 pm Swiss Teams $12`. */
function gamesOfOneDay(words: string): Details[] | null {
  const games = gamesSideBySide(words).map(readDetails);
  return games.every(({ time }) => time !== null) ? games : null;
}
