/** Writes CSV that a spreadsheet opens with its accents intact and without running anything. */

/** Text is always text. Amounts are given as `{ cents }`, and written as numbers that add up. */
export type Cell = string | number | { cents: number } | null;

const LOOKS_LIKE_FORMULA = /^'*\s*[=+\-@]|^'*[\t\r]/;

export function writeCsv(rows: Cell[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(csvCell).join(",")}\r\n`).join("")}`;
}

/** Undoes the apostrophe that `writeCsv` puts before text like `+1 773 555 0100`. */
export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && LOOKS_LIKE_FORMULA.test(cell) ? cell.slice(1) : cell;
}

function csvCell(cell: Cell): string {
  if (cell === null) return "";
  if (typeof cell === "number") return String(cell);
  if (typeof cell === "object") return (cell.cents / 100).toFixed(2);
  const text = LOOKS_LIKE_FORMULA.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
