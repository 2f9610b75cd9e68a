import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSchedule } from "@/lib/formats/schedule/read";
import expected from "@/tests/cases/flyer.expected.json";

const flyer = readFileSync("tests/cases/flyer.txt", "utf8");
const read = (text) => readSchedule(text, { year: 2026 });

/** Each game as `month-day time title cents`. */
async function games(text) {
  return (await read(text)).games.map(({ date, time, title, fee }) =>
    [date.slice(5), time, title, fee].filter((part) => part !== null).join(" "),
  );
}

test.each([
  ["Nov 4", "Noy 4"],
  ["Nov 4", "Nov, 4"],
  ["Nov 4", "‘Nov 4"],
  ["Dec 7", "Oec 7"],
  ["Nov 25", "Nov 2S"],
  ["Nov 16", "Nov 1 6"],
  ["Nov 11\n", "Nov 1|\n"],
  ["$11 Dec", "$11Dec"],
  ["3$", "4$"],
  ["—$", "—$S"],
  ["—$", " S"],
  ["—$", "-3"],
  ["$10", "$1 0"],
  ["$11", "$1|"],
  ["$12", "Sl2"],
  ["I/N", "VN"],
  ["I/N", "/N"],
  ["6:20", "6;20"],
  ["6:20", "6: 20"],
  ["6:20", "620"],
  ["No Game Rest", "No Garne Rest"],
  ["Unit 123 STaC", "Unit 123\nSTaC"],
  ["holding a game.", "holding a game.\nSTaC game pays silver"],
])("a flyer reads the same with %j scanned as %j", async (right, scanned) => {
  expect((await read(flyer.replaceAll(right, scanned))).games).toMatchObject(expected);
});

test("a repaired date is marked with what was written", async () => {
  const { games } = await read("Nov 2 Open Pairs $8\nNoy 4 Swiss Teams $9");
  expect(games[1].guesses).toEqual([{ field: "date", message: "“Noy 4” was read as 2026-11-04." }]);
});

test.each([
  [
    "a name with no fee and no bridge word keeps its place in its column",
    "Nov 2\nNov 4\nTurkey Trot Dec 2\nOpen Pairs—$9 Dec 7\nVisit from Santa—$5\nSwiss Teams—$8",
    [
      "11-02 Turkey Trot",
      "11-04 Open Pairs 900",
      "12-02 Visit from Santa 500",
      "12-07 Swiss Teams 800",
    ],
  ],
  [
    "columns with the names on the left come apart too",
    "Open Pairs—$9\nI/N Pairs—$7\nNov 2 Swiss Teams—$8\nNov 4 Pro-Am—$6\nDec 2\nDec 7",
    ["11-02 Open Pairs 900", "11-04 I/N Pairs 700", "12-02 Swiss Teams 800", "12-07 Pro-Am 600"],
  ],
  [
    "a day off does not cancel the game beside it",
    "No Game Nov 23 Open Pairs $10 Dec 2",
    ["11-23 No Game", "12-02 Open Pairs 1000"],
  ],
  [
    "two games can share a line",
    "Nov 23 10 am Open Pairs $10, 7 pm Swiss Teams $12",
    ["11-23 10:00 Open Pairs 1000", "11-23 19:00 Swiss Teams 1200"],
  ],
  [
    "a name can hold a weekday, or the word no",
    "Nov 2 Monday Night Pairs $8\nNov 4 No Fear Bridge $5",
    ["11-02 Monday Night Pairs 800", "11-04 No Fear Bridge 500"],
  ],
  [
    "a sentence that starts with a date is not a game",
    "Dec 7 STaC Pairs $12\nDec 7 game is upstairs, please use the side door.",
    ["12-07 STaC Pairs 1200"],
  ],
  [
    "the usual time survives advice about arriving",
    "Games: 6:20 pm (please arrive by 6:10)\nNov 2 Open Pairs $8",
    ["11-02 18:20 Open Pairs 800"],
  ],
  [
    "each weekday has its time, with no comma between",
    "Games: Mon 6:20 pm Wed 12:30 pm\nNov 2 Open Pairs $8\nNov 4 I/N Pairs $7",
    ["11-02 18:20 Open Pairs 800", "11-04 12:30 I/N Pairs 700"],
  ],
])("%s", async (_, text, wanted) => {
  expect(await games(text)).toEqual(wanted);
});

test.each([
  "No game on Nov 25; play resumes Nov 30.",
  "There will be no game on Nov. 25. See you on Nov. 30!",
  "Come on Nov 30. No game Nov 25.",
  "No game Nov 25.\nWe are closed until Nov 30.",
])("%j cancels only the 25th", async (note) => {
  expect(await games(`Nov 25 Open Pairs $8\nNov 30 Swiss Teams $9\n${note}`)).toEqual([
    "11-25 No Game",
    "11-30 Swiss Teams 900",
  ]);
});

test("a line too long to read whole is reported", async () => {
  const { warnings } = await read("Nov 2 Open Pairs 7 pm $8; ".repeat(30));
  expect(warnings).toContain("Only the first 600 characters of line 1 were read.");
});

test.each([
  ["{\\rtf1 Nov 2 Open Pairs $8\\par}", /Rich Text/],
  ['[Event "Open Pairs"]\n[Date "2026.11.02"]', /a data file/],
  ["<html><p>Nov 2 Open Pairs $8</p></html>", /a web page/],
])("another kind of file is refused, though it holds a date (%#)", async (text, message) => {
  await expect(read(Buffer.from(text))).rejects.toThrow(message);
});
