/** Reads a schedule kept as a spreadsheet: a list with a header, or a wall calendar. */
import { UserError } from "@/lib/errors/user-error";
import { parseMoney } from "@/lib/money/cents";
import { findTable, type HeaderSpec, type Table } from "../table/header";
import { cellAt, type Row } from "../table/row";
import { withoutFormulaGuard } from "../table/write-csv";
import { dateInCell, findDates, WEEKDAY, weekdayNumber } from "../written-date";
import { NO_GAME, noGame, readDetails } from "./details";
import { findFee } from "./fee";
import { readLines } from "./from-text";
import { monthHeading } from "./line-dates";
import type { DateOnLine, Details, Line, Page } from "./schedule";
import { findTime } from "./time";

const NAMES = {
  date: [
    "game date",
    "start date",
    "session date",
    "event date",
    "date and time",
    "date time",
    "when",
    "dates",
    "day",
  ],
  weekday: ["day", "day of week"],
  month: [],
  time: ["start time", "start", "starts", "game time"],
  title: [
    "game",
    "event",
    "game name",
    "event name",
    "game title",
    "name",
    "subject",
    "session",
    "what",
    "description",
    "format",
  ],
  kind: ["type", "game type", "event type", "special", "rating"],
  fee: [
    "fees",
    "fee per player",
    "card fee",
    "entry fee",
    "entry",
    "cost",
    "price",
    "rate",
    "amount",
    "member fee",
    "table fee",
    "fee usd",
  ],
  feeCents: ["cents"],
  visitorFee: ["guest fee", "non member fee", "visitors", "guests"],
  cancelled: ["canceled", "no game", "status"],
  notes: ["reason", "note", "comment", "comments", "remarks"],
};
type Key = keyof typeof NAMES;

export const SCHEDULE_HEADER: HeaderSpec<Key> = {
  names: NAMES,
  isEnough: ({ date, title, kind }) => date !== undefined && (title ?? kind) !== undefined,
};

const ONLY_WEEKDAY = new RegExp(String.raw`^${WEEKDAY}s?\.?$`, "i");

/** Null when the rows have neither a header nor a calendar's row of weekdays. */
export function readTable(rows: Row[]): Page | null {
  const table = findTable(rows, SCHEDULE_HEADER);
  if (table && !table.repeated.includes("date")) return readList(table);
  const isCalendar = rows
    .slice(0, 20)
    .some(({ cells }) => cells.filter((cell) => ONLY_WEEKDAY.test(cell)).length >= 5);
  return isCalendar ? readLines(calendarLines(rows)) : null;
}

/** A row as a line of a flyer. A number after a game's name is its fee. */
export function rowAsLine({ line, cells }: Row): Line {
  const isFee = (cell: string, at: number): boolean => at >= 2 && /^\d\d?([.,]\d\d?)?$/.test(cell);
  return {
    line,
    text: cells
      .map((cell, at) => (isFee(cell, at) ? `$${cell}` : cell))
      .filter(Boolean)
      .join(" | "),
  };
}

function readList({ columns, rows, titles }: Table<Key>): Page {
  const page: Page = { drafts: [], closures: [], notes: titles.map(rowAsLine), warnings: [] };
  let month = page.notes.map(({ text }) => monthHeading(text)).findLast(Boolean)?.month;
  for (const row of rows) {
    const cell = (key: Key): string => withoutFormulaGuard(cellAt(row, columns[key])).slice(0, 300);
    // A ruled line, as under the header of a table in plain text.
    if (!/[\p{L}\p{N}]/u.test(row.cells.join(""))) continue;
    const alone = row.cells.filter(Boolean).length === 1;
    month = monthHeading(alone ? row.cells.join("") : cell("month"))?.month ?? month;
    if (alone || /^totals?\b/i.test(rowAsLine(row).text)) {
      const aside = readLines([rowAsLine(row)]);
      page.drafts.push(...aside.drafts);
      page.closures.push(...aside.closures);
      page.notes.push(...aside.notes);
      page.warnings.push(...aside.warnings);
      continue;
    }
    const details = rowDetails(cell, row.line);
    const above = page.drafts.at(-1)?.date;
    if (cell("date") === "" && above)
      details.guesses.push({
        field: "date",
        message: "No date is given, so the one above was used.",
      });
    const date =
      cell("date") === "" && above ? { ...above, line: row.line } : rowDate(cell, month, row.line);
    if (details.title === "")
      page.warnings.push(`Line ${row.line} names no game and was left out.`);
    else page.drafts.push({ date, details });
  }
  return page;
}

function rowDate(cell: (key: Key) => string, month: number | undefined, line: number): DateOnLine {
  const text = cell("date");
  const day = /^(?:[a-z]+\.?,? )?(\d\d?)(?:st|nd|rd|th)?$/i.exec(text)?.[1];
  const date = dateInCell(text) ?? (day && month ? { text, month, day: Number(day) } : null);
  if (!date)
    throw new UserError(
      `Line ${line} has “${text}” where a date such as Nov 2 or 2026-11-02 should be.`,
    );
  return {
    ...date,
    line,
    ...(ONLY_WEEKDAY.test(cell("weekday")) && { weekday: weekdayNumber(cell("weekday")) }),
  };
}

function rowDetails(cell: (key: Key) => string, line: number): Details {
  const kind =
    /^(regular|normal|club game)$/i.test(cell("kind")) || cell("title").includes(cell("kind"))
      ? ""
      : cell("kind");
  const named = readDetails(`${cell("title")} ${kind}`);
  const time = rowTime(cell, line);
  const when = { time: time?.time ?? named.time };
  const saysNoGame = [cell("cancelled"), cell("fee"), cell("time")].some((text) =>
    NO_GAME.test(text),
  );
  if (
    named.cancelled ||
    saysNoGame ||
    /^(y|yes|true|x|1)$/i.test(cell("cancelled")) ||
    NO_GAME.exec(cell("notes"))?.index === 0
  ) {
    return { ...noGame(named.reason ?? cell("notes").replace(NO_GAME, "")), ...when };
  }
  const fee =
    rowFee(cell("fee"), line) ??
    (/^\d+$/.test(cell("feeCents")) ? { fee: Number(cell("feeCents")), guesses: [] } : null);
  const visitorFee = rowFee(cell("visitorFee"), line)?.fee ?? fee?.visitorFee ?? named.visitorFee;
  return {
    ...named,
    ...when,
    fee: fee?.fee ?? named.fee,
    ...(visitorFee !== undefined && { visitorFee }),
    guesses: [...named.guesses, ...(time?.guesses ?? []), ...(fee?.guesses ?? [])],
  };
}

const NOT_GIVEN = /^([-–—?]*|#?n\/?a|null|none|tb[ad])$/i;

function rowTime(
  cell: (key: Key) => string,
  line: number,
): Pick<Details, "time" | "guesses"> | null {
  const text = cell("time");
  if (NOT_GIVEN.test(text) || NO_GAME.test(text)) {
    const withDate = findTime(cell("date").slice(findDates(cell("date"))[0]?.end));
    return withDate?.time === "00:00" ? null : withDate;
  }
  if (/^0[.,]\d+$/.test(text)) {
    // Excel's own form of a time is the fraction of the day gone.
    const minutes = Math.round(Number(text.replace(",", ".")) * 1440);
    return { time: new Date(minutes * 60_000).toISOString().slice(11, 16), guesses: [] };
  }
  const found =
    findTime(text) ??
    findTime(text.replace(/^(\d\d?)\.?(\d\d)$/, "$1:$2").replace(/^\d\d?$/, "$&:00"));
  if (!found)
    throw new UserError(`Line ${line} has “${text}” where a time such as 6:20 pm should be.`);
  return found;
}

function rowFee(
  text: string,
  line: number,
): Pick<Details, "fee" | "visitorFee" | "guesses"> | null {
  if (NOT_GIVEN.test(text) || NO_GAME.test(text)) return null;
  const plain = parseMoney(text);
  const found = plain === null ? findFee(text) : { fee: plain, guesses: [] };
  if (!found || found.fee < 0)
    throw new UserError(`Line ${line} has “${text}” where a fee such as $10 should be.`);
  return found;
}

/** A calendar's cell holds the day's number and its game, or the game is in the cell below. */
function calendarLines(rows: Row[]): Line[] {
  const lines: Line[] = [];
  let days: string[] = [];
  for (const row of rows) {
    const filled = row.cells.filter(Boolean);
    if (filled.every((cell) => ONLY_WEEKDAY.test(cell))) continue;
    if (
      filled.length === 1 &&
      !/^\d\d?\b/.test(filled[0] ?? "") &&
      (monthHeading(filled[0] ?? "") || !days[row.cells.findIndex(Boolean)])
    ) {
      lines.push(rowAsLine(row));
      continue;
    }
    const parts = row.cells.map(
      (cell) => /^(\d\d?(?=$|\s(?![ap]m))|\d{4}-\d\d-\d\d)?\s*(.*)$/is.exec(cell) ?? [],
    );
    if (parts.some(([, day]) => day)) days = parts.map(([, day]) => day ?? "");
    for (const [column, [, , words]] of parts.entries()) {
      if (words) lines.push({ line: row.line, text: `${days[column] ?? ""} ${words}` });
    }
  }
  return lines;
}
