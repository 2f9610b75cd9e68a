import { describe, expect, test } from "vitest";
import { matchRoster } from "@/lib/formats/roster/match";
import { readRoster } from "@/lib/formats/roster/read";
import { rosterRows } from "@/lib/formats/roster/write";
import { writeCsv } from "@/lib/formats/table/write-csv";
import { writeXlsx } from "@/lib/formats/table/write-xlsx";

const read = (text, options) =>
  readRoster(typeof text === "string" ? Buffer.from(text) : text, options);
const entries = async (text, options) => (await read(text, options)).rows.map((row) => row.listed);

const CLEAN = `Name,Email,ACBL #,Masterpoints,Paid through
Zoë Ace,zoe@example.com,J000004,1234.50,2026-12-31
Bo King,,,12,2027-01-02
`;
const PEOPLE = [
  {
    name: "Zoë Ace",
    email: "zoe@example.com",
    acblNumber: "1000004",
    lifeMaster: true,
    masterpoints: 1234.5,
    paidUntil: "2026-12-31",
  },
  { name: "Bo King", masterpoints: 12, paidUntil: "2027-01-02" },
];

describe("a roster reads the same", () => {
  const dated = (first, second) => CLEAN.replace("2026-12-31", first).replace("2027-01-02", second);
  const files = {
    "when clean": CLEAN,
    "with semicolons and decimal commas": CLEAN.replaceAll(",", ";").replace("1234.50", "1.234,50"),
    "with a thousands comma": CLEAN.replace("1234.50", '"1,234.50"'),
    "with an exponent": CLEAN.replace("1234.50", "1.2345E+03"),
    "in Windows-1252": Buffer.from(CLEAN, "latin1"),
    "in UTF-16 with tabs": Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le"),
    "with its accents apart": CLEAN.normalize("NFD"),
    "under a title, with empty rows and a total": `Our club\n\n${CLEAN.replace("\nBo", "\n,,,,\nBo")}Total,,,1246.5,\n`,
    "with surnames first": CLEAN.replace("Zoë Ace", '"Ace, Zoë"'),
    "with names in two columns": CLEAN.replace("Name", "SURNAME,FIRSTNAME")
      .replace("Zoë Ace", "Ace,Zoë")
      .replace("Bo King", "King,Bo"),
    "with US dates": dated("12/31/26", "1/2/27"),
    "with day-first dates": dated("31.12.2026", "02.01.2027"),
    "with months in words": dated('"Dec 31, 2026"', "2-Jan-27"),
    "with N/A for blanks": CLEAN.replace("King,,", "King,N/A,-"),
  };
  test.each(Object.entries(files))("%s", async (_, file) => {
    expect(await entries(file)).toEqual(PEOPLE);
  });
});

test("a date that could be read two ways is asked about", async () => {
  const file = "Name,Expires\nBo King,03/04/2027\n";
  expect(await read(file)).toMatchObject({
    step: "ask",
    question: "On line 2, is “03/04/2027” March 4 or April 3?",
  });
  expect(await entries(file, { dateOrder: "dmy" })).toEqual([
    { name: "Bo King", paidUntil: "2027-04-03" },
  ]);
});

test.each([
  ["ACBL", "1000005"],
  ["Email", "bo at example"],
  ["Masterpoints", "1.234"],
  ["Phone", "7.73555E+09"],
  ["Expires", "2027-02-30"],
])("a bad %s is left out with a warning, and the person is kept", async (heading, cell) => {
  const { rows, warnings } = await read(`Name,${heading}\nBo King,${cell}\n`);
  expect(rows).toEqual([{ line: 2, listed: { name: "Bo King" } }]);
  expect(warnings).toEqual([{ line: 2, message: expect.stringContaining(`“${cell}”`) }]);
});

test.each(["-10", "($10.00)", "10.00-"])("a balance of %s is owed", async (cell) => {
  expect(await entries(`Name,Balance\nBo King,${cell}`)).toEqual([
    { name: "Bo King", balance: -1000 },
  ]);
});

test("a line shifted by a stray comma is skipped, not misread", async () => {
  const { rows, warnings } = await read("Name,Masterpoints\nAl Ace,5\nBo King,1,200\n");
  expect(rows.map(({ listed }) => listed.name)).toEqual(["Al Ace"]);
  expect(warnings[0]).toMatchObject({ line: 3 });
});

test("a file with no names, or too many, is refused", async () => {
  await expect(read("board,ns,ew\n1,2,3\n")).rejects.toThrow("no column of names");
  await expect(read("Name\n")).rejects.toThrow("No one can be read");
  await expect(read(`Name\n${"Al Ace\n".repeat(20_001)}`)).rejects.toThrow("at most 20,000 rows");
});

test("an export reads back whole from CSV and xlsx, with formulas kept as text", async () => {
  const flags = {
    acblLapsed: false,
    visitor: true,
    stationary: true,
    hidden: true,
    unsubscribed: false,
  };
  const person = {
    ...PEOPLE[0],
    ...flags,
    phone: "+1 773 555 0100",
    balance: -1050,
    note: '=SUM(1,2) "x"\nmore',
  };
  const rows = rosterRows([person]);
  expect(writeCsv(rows)).toContain(`"'=SUM`);
  expect(await entries(writeCsv(rows))).toEqual([person]);
  expect(await entries(await writeXlsx([{ name: "Roster", rows }]))).toEqual([person]);
});

describe("matching rows to members", () => {
  function match(file, club) {
    const rows = file.map((listed, at) => ({ line: at + 2, listed }));
    const { matched, warnings } = matchRoster(
      rows,
      club.map((person, id) => ({ ...person, id })),
    );
    return {
      ids: matched.map(({ known }) => known?.id ?? "new"),
      skipped: warnings.map(({ line }) => line),
    };
  }
  const email = "home@example.com";

  test("a couple who share an email are two people", () => {
    expect(match([{ name: "Bo Ace", email }], [{ name: "Al Ace", email }]).ids).toEqual(["new"]);
  });
  test("a number finds its owner under any name, and another number is another person", () => {
    const club = [{ name: "Bob Ace", acblNumber: "1" }];
    const file = [
      { name: "Bob Ace", acblNumber: "2" },
      { name: "Robert Ace", acblNumber: "1" },
    ];
    expect(match(file, club).ids).toEqual(["new", 0]);
  });
  test("namesakes are told apart by email, and skipped when nothing tells", () => {
    const club = [{ name: "Al Ace" }, { name: "Al Ace", email }];
    expect(match([{ name: "AL ACE", email }], club).ids).toEqual([1]);
    expect(match([{ name: "Al Ace" }], club)).toEqual({ ids: [], skipped: [2] });
  });
  test("someone listed twice is added once", () => {
    expect(match([{ name: "Al Ace", email }, { name: "Al Ace" }], [])).toEqual({
      ids: ["new"],
      skipped: [3],
    });
  });
});
