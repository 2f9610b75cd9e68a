/** Writes a workbook in which text is stored as text, never as a formula. */
import writeXlsxFile, { type CellObject } from "write-excel-file/universal";
import type { Cell } from "./write-csv";

export const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

export interface SheetToWrite {
  /** At most 31 characters, without `[]:*?/\`. */
  name: string;
  /** The first row is the header. */
  rows: Cell[][];
}

export async function writeXlsx(sheets: SheetToWrite[]): Promise<Uint8Array<ArrayBuffer>> {
  const blob = await writeXlsxFile(
    sheets.map(({ name, rows }) => ({
      sheet: name,
      stickyRowsCount: 1,
      columns: (rows[0] ?? []).map((_, column) => ({ width: columnWidth(rows, column) })),
      data: rows.map((row, index) => row.map((cell) => xlsxCell(cell, index === 0))),
    })),
  ).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

function xlsxCell(cell: Cell, isHeading: boolean): CellObject | null {
  if (cell === null || cell === "") return null;
  if (typeof cell === "number") return { type: Number, value: cell };
  if (typeof cell === "object")
    return { type: Number, value: cell.cents / 100, format: "#,##0.00" };
  return { type: String, value: cell, format: "@", ...(isHeading && { fontWeight: "bold" }) };
}

function columnWidth(rows: Cell[][], column: number): number {
  const longest = rows.reduce((width, row) => {
    const cell = row[column];
    return typeof cell === "string" ? Math.max(width, cell.length) : width;
  }, 8);
  return Math.min(longest + 2, 50);
}
