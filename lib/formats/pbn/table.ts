/** A PBN table: its tag names the columns, and rows of cells follow. */
import { pbnError, type Tag, writeString } from "./records";

export interface TableRow {
  line: number;
  /** The cell under a column named in lower case; empty for `-`, `?` or no such column. */
  cell: (column: string) => string;
}

export function readTable(tag: Tag): TableRow[] {
  const columns = tag.value
    .split(";")
    .map((column) => (/^[+-]?(\w*)/.exec(column.trim())?.[1] ?? "").toLowerCase())
    .filter(Boolean);
  let above: string[] = [];
  return tag.rows.map(({ line, text }) => {
    const written = text.match(/"(?:[^"\\]|\\.)*"|\S+/g) ?? [];
    if (written.length !== columns.length) {
      throw pbnError(
        line,
        `the table has ${columns.length} columns but this row has ${written.length}`,
      );
    }
    const cells = written.map((cell, index) => {
      if (cell === "^") return above[index] ?? "";
      if (cell === "-" || cell === "?") return "";
      return cell.startsWith('"')
        ? cell
            .slice(1, -1)
            .replace(/\\(["\\])/g, "$1")
            .trim()
        : cell;
    });
    above = cells;
    return { line, cell: (column) => cells[columns.indexOf(column)] ?? "" };
  });
}

/** Text that PBN wants in quotes, as against a number or a code such as `4SX`. */
export interface Text {
  text: string;
}
export type Cell = string | number | Text | null;

function writeCell(cell: Cell): string {
  if (cell === null) return "-";
  if (typeof cell === "object") return writeString(cell.text);
  return /^-?\w[\w.]*$/.test(String(cell)) ? String(cell) : writeString(String(cell));
}

/** Lines the columns up, and leaves out those that are empty throughout. */
export function writeTable(name: string, rows: Record<string, Cell>[]): string[] {
  const columns = Object.keys(rows[0] ?? {})
    .map((title) => ({ title, cells: rows.map((row) => writeCell(row[title] ?? null)) }))
    .filter(({ cells }) => cells.some((cell) => cell !== "-"))
    .map((column) => ({
      ...column,
      width: column.cells.reduce((widest, cell) => Math.max(widest, cell.length), 1),
    }));
  if (columns.length === 0) return [];
  return [
    `[${name} "${columns.map(({ title, width }) => `${title}\\${width}R`).join(";")}"]`,
    ...rows.map((_, row) =>
      columns.map(({ cells, width }) => (cells[row] ?? "-").padStart(width)).join(" "),
    ),
  ];
}
