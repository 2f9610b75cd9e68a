/** Reads a flyer or a pasted list, line by line. */
import { NO_GAME, noGame, readDetails, tidyTitle } from "./details";
import { feeEnds } from "./fee";
import { type DateGroup, dateGroups, type MonthHeading, monthHeading } from "./line-dates";
import { Matcher } from "./matcher";
import type { Line, Page } from "./schedule";
import { continuesSentence, introducesOtherDate, wordingOf } from "./wording";

const MAX_LINE_LENGTH = 600;

export function readLines(lines: Line[]): Page {
  const matcher = new Matcher();
  const page: Page = { drafts: [], closures: [], notes: [], warnings: [] };
  let heading: MonthHeading | null = null;
  for (const { line, text } of unwrapped(lines)) {
    const month = monthHeading(text);
    heading = month ?? heading;
    const groups = month ? [] : dateGroups({ line, text }, heading);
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
      /(?<=\p{L}{2}.*[^\d\s] ?[,;\t|] ?|\t|; ?|\| ?|:\d\d,)(?<![a-z]{3} \d\d?\w{0,2}, ?)(\d\d?(?:[.,]\d\d)?)(?=[\s,;|]*$)/iu,
      "$$$1",
    )
    .replace(/\t/g, " | ")
    .replace(/\s+/g, " ")
    .replace(/(?<![\w] ?)\|(?=\/N\b)/g, "l")
    .replace(/^[\s|•·*▪●○◦♠♥♦♣>#–—-]+/, "")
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
  const leftColumn = hasLead && !joinsDate && matcher.isWaiting() && wordingOf(lead) === "game";
  if (!leftColumn && NO_GAME.test(text) && (hasLead || groups.some((group) => group.range))) {
    page.closures.push(
      ...groups.flatMap((group, index) => closures(group, lead, following[index] ?? "")),
    );
    return;
  }
  const isSentence =
    hasLead &&
    !leftColumn &&
    (introducesOtherDate(lead) || wordingOf(`${lead} ${following.join(" ")}`) === "note");
  if (isSentence || groups.some((group) => group.range)) {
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
    else matcher.addGames(dates, details);
  }
}

function closures({ dates, range }: DateGroup, lead: string, after: string): Page["closures"] {
  const why = [after.split(/[.!](?: |$)/)[0] ?? "", lead.split(NO_GAME)[0] ?? ""]
    .map((words) => noGame(words.replace(NO_GAME, " ")).reason)
    .find((words) => words && !/^(?:there|the|we|note|and|or)\b/i.test(words));
  const [from] = dates;
  if (range && from) return [{ from, to: dates.at(-1), reason: why }];
  return dates.map((date) => ({ from: date, reason: why }));
}
