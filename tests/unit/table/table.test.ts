import fc from "fast-check";
import { strToU8, unzipSync, zipSync, strFromU8 } from "fflate";
import { describe, expect, test } from "vitest";
import writeXlsxFile from "write-excel-file/universal";
import { readDelimited } from "@/lib/formats/table/delimited";
import { findTable, isHeaderOf } from "@/lib/formats/table/header";
import { readSheets } from "@/lib/formats/table/sheets";
import { withoutFormulaGuard, writeCsv } from "@/lib/formats/table/write-csv";
import { writeXlsx } from "@/lib/formats/table/write-xlsx";
import { decodeText } from "@/lib/formats/text";

const spec = {
  names: { name: ["player"], fee: [] },
  isEnough: (columns) => columns.name !== undefined && columns.fee !== undefined,
};
const cells = (text) => readDelimited(text, isHeaderOf(spec)).map((row) => row.cells);

describe("text", () => {
  const text = "Zoë O’Neil — €5";
  const le = Buffer.from(text, "utf16le");
  test.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16 with a mark", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16 without one", le],
    ["big-endian UTF-16", Buffer.from(le).swap16()],
    ["Windows-1252", Buffer.from("Zo\xeb O\x92Neil \x97 \x805", "latin1")],
  ])("%s gives the same text", (_, bytes) => expect(decodeText(bytes)).toBe(text));
});

describe("delimited text", () => {
  test.each([",", ";", "\t", "|"])("%j separates columns", (separator) => {
    expect(cells(`name${separator}fee\rAnn ${separator} 5\r\n`)).toEqual([
      ["name", "fee"],
      ["Ann", "5"],
    ]);
  });

  test("commas in the data do not outvote the header's separator", () => {
    expect(cells("name;fee\nAce, Ann;5,50\nKing, Bo;6,00")[1]).toEqual(["Ace, Ann", "5,50"]);
  });

  test("line numbers count the sep= line, titles, empty rows and line breaks in cells", () => {
    const rows = readDelimited(
      'sep=:\nOur club\n\nPlayer:Fee ($)\n:\n"Ann\nAce":5\nPlayer:Fee ($)\nBo:6',
    );
    const table = findTable(rows, spec);
    expect(table.columns).toEqual({ name: 0, fee: 1 });
    expect(table.rows).toEqual([
      { line: 6, cells: ["Ann\nAce", "5"] },
      { line: 9, cells: ["Bo", "6"] },
    ]);
  });

  test("quotes around a nickname are kept", () => {
    expect(cells('name,fee\n"Bud" Jones,5\nAl "Ace" Lo,6').map((row) => row[0])).toEqual([
      "name",
      '"Bud" Jones',
      'Al "Ace" Lo',
    ]);
  });

  test("an unclosed quote is refused with its line, not allowed to swallow rows", () => {
    expect(() => cells('name,fee\n"Ann,5\nBo,6')).toThrow("Line 2 opens a quotation mark");
    expect(() => cells('name,fee\n"Ann,5\n"Bo",6')).toThrow("Line 2 opens a quotation mark");
  });

  test("a heading that is there twice is reported", () => {
    expect(findTable(readDelimited("name,fee,Fee\nAnn,1,2"), spec).repeated).toEqual(["fee"]);
  });
});

describe("writing", () => {
  test("text that a spreadsheet would run is guarded, and numbers are not", () => {
    expect(writeCsv([["=1+1", "@x", " -2", -2, { cents: -150 }, null]])).toBe(
      "\ufeff'=1+1,'@x,' -2,-2,-1.50,\r\n",
    );
  });

  test("any text survives CSV", () => {
    const text = fc
      .string({ unit: fc.constantFrom(..."a'\",;=-\n\t|é ") })
      .map((cell) => cell.trim());
    fc.assert(
      fc.property(text, text, (a, b) => {
        const read = cells(
          writeCsv([
            ["name", "fee", "end"],
            [a, b, "x"],
          ]).slice(1),
        );
        expect(read[1].map(withoutFormulaGuard)).toEqual([a, b, "x"]);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test("a workbook holds no formula and reads back", async () => {
    const bytes = await writeXlsx([
      { name: "A", rows: [["name", "fee"], [], ["=1+1 <é>", { cents: 1150 }]] },
    ]);
    expect(strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"])).not.toContain("<f>");
    expect((await readSheets(bytes))[0].rows[1]).toEqual({ line: 3, cells: ["=1+1 <é>", "11.5"] });
  });
});

// Day 46,328 from 1900 is November 2, 2026. Counted from 1904, it is 1,462 days later.
test.each([
  ["false", "2026-11-02"],
  ["0", "2026-11-02"],
  ["true", "2030-11-03"],
  ["1", "2030-11-03"],
])('a workbook with date1904="%s" has its dates read from the right year', async (flag, date) => {
  const row = [
    { type: Number, value: 46_328, format: "yyyy-mm-dd" },
    { type: Number, value: 0.75, format: "hh:mm" },
  ];
  const blob = await writeXlsxFile([row]).toBlob();
  const parts = unzipSync(new Uint8Array(await blob.arrayBuffer()));
  parts["xl/workbook.xml"] = strToU8(
    strFromU8(parts["xl/workbook.xml"]).replace(
      /(<workbook\s[^>]*>)/,
      `$1<workbookPr date1904="${flag}"/>`,
    ),
  );
  expect((await readSheets(zipSync(parts)))[0].rows[0].cells).toEqual([date, "18:00"]);
});

describe("files that cannot be read", () => {
  test("a workbook with a cell in the far corner is refused", async () => {
    const parts = unzipSync(await writeXlsx([{ name: "A", rows: [["x"]] }]));
    const sheet = "xl/worksheets/sheet1.xml";
    parts[sheet] = strToU8(strFromU8(parts[sheet]).replace('r="A1"', 'r="XFD1048576"'));
    await expect(readSheets(zipSync(parts))).rejects.toThrow("10,000,000 cells");
  });

  test("other kinds of file are named", async () => {
    await expect(readSheets(zipSync({ "word/document.xml": strToU8("<a/>") }))).rejects.toThrow(
      "not an Excel workbook",
    );
    await expect(readSheets(strToU8("%PDF-1.4"))).rejects.toThrow("PDF");
  });
});
