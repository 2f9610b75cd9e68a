import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { matchTypes } from "@/lib/formats/schedule/match-types";
import { readSchedule } from "@/lib/formats/schedule/read";
import { writeXlsx } from "@/lib/formats/table/write-xlsx";
import expected from "@/tests/cases/flyer.expected.json";

const flyer = readFileSync("tests/cases/flyer.txt", "utf8");
const read = (input, options = {}) => readSchedule(input, { year: 2026, ...options });

/** Each game as `date time title cents`. */
async function games(input, options = {}) {
  const schedule = await read(input, options);
  return schedule.games.map(({ date, time, title, fee, reason }) =>
    [date, time, title, fee, reason && `(${reason})`].filter((part) => part != null).join(" "),
  );
}

describe("a scanned flyer whose columns came apart", () => {
  test("gives the schedule it means", async () => {
    expect(await read(flyer)).toMatchObject({ games: expected, warnings: [] });
  });

  test("marks each repaired fee and each name matched by order, and keeps the no-game reason", async () => {
    const { games } = await read(flyer);
    const repaired = games.filter(({ guesses }) => guesses.some(({ field }) => field === "fee"));
    expect(repaired.map(({ date }) => date)).toEqual(["2026-11-02", "2026-11-23", "2026-12-14"]);
    expect(games.every(({ guesses }) => guesses.some(({ field }) => field === "title"))).toBe(true);
    expect(games[3].reason).toBe("Restaurant in use by Veterans");
  });

  test("is refused when a game is missing, since every later one would slip a date", async () => {
    await expect(read(flyer.replace("Swiss Teams—$10\n", ""))).rejects.toThrow(
      /18 dates but 17 games/,
    );
  });

  test("reads the same in UTF-16 with Windows line ends", async () => {
    const bytes = Buffer.from(`\ufeff${flyer.replaceAll("\n", "\r\n")}`, "utf16le");
    expect((await read(bytes)).games).toMatchObject(expected);
  });

  test("reads the same with other months, names and fees, running into the next year", async () => {
    const other = flyer
      .replaceAll("Dec", "Jan")
      .replaceAll("Nov", "Dec")
      .replaceAll("$11", "$9")
      .replaceAll("I/N", "499er")
      .replace("6:20", "7:15");
    expect((await read(other)).games).toMatchObject(
      expected.map((game) => ({
        ...game,
        date: game.date.replace("2026-12", "2027-01").replace("2026-11", "2026-12"),
        time: "19:15",
        title: game.title.replace("I/N", "499er"),
        fee: game.fee === 1100 ? 900 : game.fee,
      })),
    );
  });
});

describe("flyers of other shapes", () => {
  test.each([
    [
      "a game a line, with the time said once",
      `Lakeside Bridge Club
       All games start at 12:30 pm. Please arrive by 12:15.
       Tue, March 3 — Open Pairs — $8
       Thu, March 5 — 299er Pairs — $7.50
       Tue, March 10 — No game (hall being painted)`,
      [
        "2026-03-03 12:30 Open Pairs 800",
        "2026-03-05 12:30 299er Pairs 750",
        "2026-03-10 12:30 No Game (hall being painted)",
      ],
    ],
    [
      "month headings over bare days, across New Year",
      `DECEMBER
       21st  Holiday Party Pairs  6 pm  $15
       28th  Swiss Teams  7 pm  $10
       JANUARY
       4th  Junior Fund Pairs  7 pm  $11`,
      [
        "2026-12-21 18:00 Holiday Party Pairs 1500",
        "2026-12-28 19:00 Swiss Teams 1000",
        "2027-01-04 19:00 Junior Fund Pairs 1100",
      ],
    ],
    [
      "names first, each with a list of dates",
      `Open Pairs: June 1, 8 and 15, 7:00 pm, $9
       Swiss Teams: June 22, 6:30 pm, $48 per team`,
      [
        "2026-06-01 19:00 Open Pairs 900",
        "2026-06-08 19:00 Open Pairs 900",
        "2026-06-15 19:00 Open Pairs 900",
        "2026-06-22 18:30 Swiss Teams 1200",
      ],
    ],
    [
      "a date above each of its games, as a web page pastes",
      `Monday, April 6
       10:00 am Supervised Play $5
       7:00 pm Open Pairs $10

       Wednesday, April 8
       1:00 pm Charity Pairs $12`,
      [
        "2026-04-06 10:00 Supervised Play 500",
        "2026-04-06 19:00 Open Pairs 1000",
        "2026-04-08 13:00 Charity Pairs 1200",
      ],
    ],
    [
      "two months side by side",
      `Games at 7 pm
       Sep 7   Open Pairs $10      Oct 5   Club Championship $10
       Sep 14  Swiss Teams $12     Oct 12  Open Pairs $10`,
      [
        "2026-09-07 19:00 Open Pairs 1000",
        "2026-09-14 19:00 Swiss Teams 1200",
        "2026-10-05 19:00 Club Championship 1000",
        "2026-10-12 19:00 Open Pairs 1000",
      ],
    ],
    [
      "dates, names and fees as three separate blocks",
      `Games begin at 1 pm\nMay 4\nMay 11\nMay 18\n\nOpen Pairs\nSwiss Teams\nMentor Game\n\n$9\n$10\n$6`,
      [
        "2026-05-04 13:00 Open Pairs 900",
        "2026-05-11 13:00 Swiss Teams 1000",
        "2026-05-18 13:00 Mentor Game 600",
      ],
    ],
    [
      "a time for each weekday, one fee, and a closure",
      `We play Mondays at 7 pm and Fridays at 10:30 am. Card fees are $8.
       • 6 July Open Pairs
       • 10 July Novice Pairs
       • 13 July Open Pairs
       The club is closed July 12 to July 19.`,
      [
        "2026-07-06 19:00 Open Pairs 800",
        "2026-07-10 10:30 Novice Pairs 800",
        "2026-07-13 19:00 No Game",
      ],
    ],
    [
      "dotted leaders, and numbers in the names",
      `Feb. 2 ........ 0-20 Pairs, 9:30 a.m. ........ $6
       Feb. 3 ........ 8 is Enough Swiss, 6:45 p.m. ........ $10
       Feb. 9 ........ Unit 123 Championship, 6:45 p.m. ........ Free`,
      [
        "2026-02-02 09:30 0-20 Pairs 600",
        "2026-02-03 18:45 8 is Enough Swiss 1000",
        "2026-02-09 18:45 Unit 123 Championship 0",
      ],
    ],
    [
      "a year and a fee in the heading, and a surcharge",
      `January – February 2027 Schedule
       Game time 12:30 PM    Card fee $9
       Jan 4 Mon Club Championship
       Jan 7 Thu Junior Fund ($1 extra)
       Jan 11 Mon Swiss Teams canceled`,
      [
        "2027-01-04 12:30 Club Championship 900",
        "2027-01-07 12:30 Junior Fund 1000",
        "2027-01-11 12:30 No Game (Swiss Teams canceled)",
      ],
    ],
    [
      "two columns of dates over one list of names, with the dollar signs misread",
      `Nov 2 Dec 2\nNov 4 Dec 7\nOpen Pairs—310\nI/N Pairs—9\nSwiss Teams—S12\nCharity Pairs—$1l`,
      [
        "2026-11-02 Open Pairs 1000",
        "2026-11-04 I/N Pairs 900",
        "2026-12-02 Swiss Teams 1200",
        "2026-12-07 Charity Pairs 1100",
      ],
    ],
    [
      "a table drawn with bars",
      `| Date | Game | Fee |\n|---|---|---|\n| Nov 2 | Open Pairs | $10 |\nAll games 6:20pm`,
      ["2026-11-02 18:20 Open Pairs 1000"],
    ],
  ])("%s", async (_, text, wanted) => {
    expect(await games(text)).toEqual(wanted);
  });

  test.each(["$8 members, $10 guests", "$10 (non-members) $8 (members)"])(
    "“%s” is two fees",
    async (fees) => {
      const { games } = await read(`Nov 2 Open Pairs 7 pm ${fees}`);
      expect(games).toMatchObject([
        { title: "Open Pairs", fee: 800, visitorFee: 1000, guesses: [] },
      ]);
    },
  );

  test("a date in a sentence is reported, not scheduled", async () => {
    const { games, warnings } = await read("Nov 2 Open Pairs 7 pm $8\nDues must be paid by Nov 30");
    expect(games).toHaveLength(1);
    expect(warnings).toEqual([expect.stringContaining("Line 2")]);
  });

  test("a weekday that does not fit the year is marked", async () => {
    const { games } = await read("Mon Nov 2 Open Pairs 7 pm $8", { year: 2027 });
    expect(games[0].guesses).toEqual([
      { field: "date", message: expect.stringContaining("is a Tuesday") },
    ]);
  });
});

describe("spreadsheets", () => {
  const wanted = ["2026-11-02 18:20 Café Pairs 1050", "2026-11-16 18:20 Swiss Teams 1200"];
  const csv =
    "Date,Time,Game,Fee\n2026-11-02,18:20,Café Pairs,10.50\n2026-11-16,18:20,Swiss Teams,12\n";

  test.each([
    ["plain CSV", csv],
    ["Windows-1252", Buffer.from(csv, "latin1")],
    [
      "semicolons under a title",
      "Our games;;;\n\nDate;Start;Event;Cost\n02.11.2026;18.20;Café Pairs;10,50\n;;;\n16.11.2026;18.20;Swiss Teams;12,00",
    ],
    [
      "pasted cells",
      "Event\tFee\tDate\tTime\nCafé Pairs\t$10.50\t11/2/26\t6:20 PM\nSwiss Teams\t$12.00\t11/16/26\t6:20 PM",
    ],
    ["no header", "Nov 2,6:20 pm,Café Pairs,$10.50\nNov 16,6:20 pm,Swiss Teams,$12"],
  ])("%s gives the same games", async (_, input) => {
    expect(await games(input)).toEqual(wanted);
  });

  test("a workbook's day numbers and fractions of a day are dates and times", async () => {
    const time = (18 * 60 + 20) / 1440;
    const rows = [
      ["Date", "Time", "Game", "Fee"],
      [46328, time, "Café Pairs", 10.5],
      [46342, time, "Swiss Teams", 12],
    ];
    expect(await games(await writeXlsx([{ name: "Games", rows }]))).toEqual(wanted);
  });

  test("a wall calendar is read cell by cell", async () => {
    const grid =
      "November 2026\nSun,Mon,Tue,Wed,Thu,Fri,Sat\n1,2,3,4,5,6,7\n,Open Pairs 7 pm $10,,I/N Pairs 1 pm $8,,,";
    expect(await games(grid)).toEqual([
      "2026-11-02 19:00 Open Pairs 1000",
      "2026-11-04 13:00 I/N Pairs 800",
    ]);
  });
});

describe("a date that can be read two ways", () => {
  const text = "3/4 Open Pairs 7 pm $10\n5/6 Swiss Teams 7 pm $10";

  test("is asked about, and follows the answer", async () => {
    expect(await read(text)).toMatchObject({
      step: "ask",
      question: "On line 1, is “3/4” March 4 or April 3?",
    });
    expect((await read(text, { dateOrder: "dmy" })).games[1].date).toBe("2026-06-05");
    expect((await read(text, { dateOrder: "mdy" })).games[1].date).toBe("2026-05-06");
  });

  test("is settled by another date, or by its weekday", async () => {
    expect((await read(`${text}\n19/6 Open Pairs`)).games[0].date).toBe("2026-04-03");
    expect((await read("Fri 3/4 Open Pairs")).games[0].date).toBe("2026-04-03");
  });
});

test.each([
  ["", /No games were found/],
  ["Feb 30 Open Pairs $10", /Line 1 has “Feb 30”/],
  ["Date,Game,Fee\nNov 2,Open Pairs,ten", /Line 2 has “ten” where a fee/],
  ["Date,Game\nsoon,Open Pairs", /Line 2 has “soon” where a date/],
  ["13/4 Open Pairs\n4/15 Open Pairs", /write all dates one way/],
  [Buffer.from("%PDF-1.7"), /This is a PDF/],
  ["x".repeat(2 ** 21 + 1), /at most 2 MB/],
])("bad input %# is refused with its cause", async (input, message) => {
  await expect(read(input)).rejects.toThrow(message);
});

test.each([
  ["I/N Pairs Grassroots Fund Game", "I/N Pairs", "Grass Roots Fund", []],
  ["Open Pairs District 13 STaC", "Open Pairs", "District STaC", []],
  ["Open Swiss Teams Club Champs", "Swiss Teams", "Club Championship", []],
  ["299er Game", "I/N Pairs", "Regular", []],
  ["Open Club Game", "Open Pairs", "Regular", []],
  ["ACBL-Wide Charity Game", "Open Pairs", "ACBL-Wide Charity", ["format"]],
  ["Open Pairs STaC", "Open Pairs", "Unit STaC", ["kind"]],
])("“%s” is %s, %s, doubting %j", (title, format, kind, doubts) => {
  const named = (names) => names.split(",").map((name) => ({ name }));
  const found = matchTypes(
    title,
    named("Open Pairs,I/N Pairs,Swiss Teams"),
    named("Regular,Club Championship,Grass Roots Fund,Unit STaC,District STaC,ACBL-Wide Charity"),
  );
  expect([found.format.name, found.kind.name, found.doubts.map(({ field }) => field)]).toEqual([
    format,
    kind,
    doubts,
  ]);
});
