/** One row of a roster. A cell that cannot be read is left out with a warning, never guessed. */
import { parseAcblNumber } from "@/lib/bridge/acbl-number";
import { inSpokenOrder } from "@/lib/names/name";
import type { Columns } from "../table/header";
import { cellAt, type Row } from "../table/row";
import { withoutFormulaGuard } from "../table/write-csv";
import { type DateOrder, dateInCell, inOrder, isoDate } from "../written-date";
import type { Column } from "./columns";
import type { RosterPerson } from "./person";
import * as values from "./values";

/** What only the whole file can tell. */
export interface Conventions {
  columns: Columns<Column>;
  dateOrder: DateOrder;
  decimalComma: boolean;
}

export const MAX_NAME = 100;
export const MAX_NOTE = 1000;

/** Without invisible characters, or those that a database cannot hold. */
export function textAt(row: Row, column: number | undefined): string {
  return withoutFormulaGuard(cellAt(row, column))
    .replace(/[\p{Cs}\u200b\ufeff\u00ad]/gu, "")
    .replace(/(?:(?!\n)[\s\p{Cc}])+/gu, " ")
    .normalize("NFC")
    .trim();
}

/** A year alone, as in "paid through 2026", means its last day. */
function parseDate(cell: string, order: DateOrder): string | null {
  if (/^20\d\d$/.test(cell)) return `${cell}-12-31`;
  const written = dateInCell(cell);
  if (written?.year === undefined) return null;
  const { month, day } = inOrder(written, order);
  return isoDate(written.year, month, day);
}

function nameIn(row: Row, columns: Columns<Column>): string {
  const [name, first, last] = [columns.name, columns.first, columns.last].map((column) =>
    textAt(row, column).replaceAll("\n", " "),
  ) as [string, string, string];
  if (first && last) return `${first} ${last}`;
  // Beside a lone "First name" or "Surname" column, "Name" is the other half.
  const half = first || last;
  if (!half || name.includes(half)) return inSpokenOrder(name);
  return (first ? `${first} ${name}` : `${name} ${last}`).trim();
}

function quoted(cell: string): string {
  return `“${cell.length > 40 ? `${cell.slice(0, 40)}…` : cell}”`;
}

export function readRow(
  row: Row,
  { columns, dateOrder, decimalComma }: Conventions,
  warn: (message: string) => void,
): RosterPerson | null {
  const name = nameIn(row, columns);
  if (!/\p{L}/u.test(name) || name.length > MAX_NAME) {
    warn(
      name
        ? `${quoted(name)} is not a name, so the line is skipped.`
        : "There is no name, so the line is skipped.",
    );
    return null;
  }
  if (
    /^((grand |sub)?totals?\b|(exported|printed|generated) (on|by|at|from)\b|page \d|#)/i.test(name)
  ) {
    warn(`${quoted(name)} is not a person, so the line is skipped.`);
    return null;
  }

  function read<Value>(
    column: Column,
    parse: (cell: string) => Value | null,
    expected: string,
  ): Value | undefined {
    const cell = textAt(row, columns[column]);
    if (values.isBlank(cell)) return undefined;
    const value = parse(cell);
    if (value === null) warn(`${name}: ${quoted(cell)} is not ${expected}, so it is left out.`);
    return value ?? undefined;
  }
  const yesOrNo = (column: Column): boolean | undefined =>
    read(column, values.parseYesNo, "a yes or a no");
  const phone = (column: Column): string | undefined =>
    read(column, values.parsePhone, "a whole phone number");

  const number = read(
    "acblNumber",
    (cell) => parseAcblNumber(cell.replace(/[.,]00?$/, "")),
    "an ACBL number (the last digit checks the other six)",
  );
  const person: RosterPerson = {
    name,
    email: read("email", values.parseEmail, "an email address"),
    phone: phone("phone") ?? phone("mobile"),
    acblNumber: number?.key,
    lifeMaster: number?.lifeMaster,
    acblLapsed: yesOrNo("acblLapsed"),
    masterpoints: read(
      "masterpoints",
      (cell) => values.parseHolding(cell, decimalComma),
      "a holding such as 1234.50",
    ),
    visitor: yesOrNo("visitor") ?? read("status", values.parseVisitor, "“Member” or “Visitor”"),
    paidUntil: read("paidUntil", (cell) => parseDate(cell, dateOrder), "a date with its year"),
    stationary: yesOrNo("stationary"),
    hidden: yesOrNo("hidden"),
    unsubscribed: yesOrNo("unsubscribed"),
    balance: read(
      "balance",
      (cell) => values.parseHundredths(cell, decimalComma),
      "an amount such as 12.50",
    ),
    note: read(
      "note",
      (cell) => (cell.length <= MAX_NOTE ? cell : null),
      `a note of up to ${MAX_NOTE} characters`,
    ),
  };
  const filled = Object.entries(person).filter(([, value]) => value !== undefined);
  return { ...Object.fromEntries(filled), name };
}
