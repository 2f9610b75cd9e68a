import { writeCsv } from "@/lib/formats/table/write-csv";
import { type SheetToWrite, writeXlsx, XLSX_TYPE } from "@/lib/formats/table/write-xlsx";
import { download } from "./route";

/** `?format=xlsx` sends every sheet. Otherwise it is CSV of the first, or of `?sheet=NAME`. */
export async function spreadsheet(
  query: URLSearchParams,
  fileName: string,
  sheets: SheetToWrite[],
): Promise<Response> {
  if (query.get("format") === "xlsx") {
    return download(await writeXlsx(sheets), `${fileName}.xlsx`, XLSX_TYPE);
  }
  const asked = sheets.find(({ name }) => name.toLowerCase() === query.get("sheet"));
  const name = asked ? `${fileName}-${asked.name.toLowerCase()}` : fileName;
  const csv = writeCsv((asked ?? sheets[0])?.rows ?? []);
  return download(csv, `${name}.csv`, "text/csv; charset=utf-8");
}
