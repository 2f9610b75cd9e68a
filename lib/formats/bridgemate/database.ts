/** Opens a Bridgemate `.bws` file, which is a Microsoft Access database. */
import MDBReader from "mdb-reader";
import type { ImportedEvent } from "../imported-event";
import { MAX_RESULTS } from "../results/limits";
import type { Source } from "../results/source";
import { headingKey } from "../table/header";
import { type Fields, readBridgemate, type TableName } from "./read";

const PAGES_TO_OPEN = 600;
const PAGE_BYTES = 2048;

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON() ?? "";
  if (typeof value === "string") return value.trim();
  return typeof value === "number" || typeof value === "boolean" ? String(value) : "";
}

export function readBridgemateDatabase(bytes: Uint8Array, source: Source): ImportedEvent[] {
  // The library follows chains of pages with no check for a loop. It takes each page by slicing
  // this buffer, so counting the slices stops it where a damaged file would hang it.
  const buffer = Buffer.from(bytes);
  let pagesLeft = 0;
  buffer.slice = (start, end) => {
    if (--pagesLeft < 0) throw new RangeError("A chain of pages does not end.");
    return buffer.subarray(start, end);
  };
  const guarded = <T>(pages: number, read: () => T): T => {
    pagesLeft = pages;
    try {
      return read();
    } catch {
      throw source.error(null, "the Bridgemate database is damaged or cut short");
    }
  };
  const database = guarded(PAGES_TO_OPEN, () => new MDBReader(buffer));
  const names = guarded(PAGES_TO_OPEN, () => database.getTableNames());
  if (!names.includes("ReceivedData")) {
    throw source.error(null, "this Access database is not a Bridgemate session");
  }

  const rowsOf = (name: TableName): Fields[] => {
    if (!names.includes(name)) return [];
    const table = guarded(PAGES_TO_OPEN, () => database.getTable(name));
    const pages = PAGES_TO_OPEN + (4 * bytes.length) / PAGE_BYTES;
    const rows = guarded(pages, () => {
      const plain = table.getColumns().filter(({ type }) => type !== "memo" && type !== "ole");
      return table.getData({
        columns: plain.map((column) => column.name),
        rowLimit: MAX_RESULTS + 1,
      });
    });
    if (rows.length > MAX_RESULTS) throw source.tooLarge(`${MAX_RESULTS} results`);
    return rows.map(
      (row) => new Map(Object.entries(row).map(([key, value]) => [headingKey(key), textOf(value)])),
    );
  };
  return readBridgemate(rowsOf, source);
}
