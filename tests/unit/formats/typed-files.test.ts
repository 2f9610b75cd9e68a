import { expect, test } from "vitest";
import { readPbnDeals } from "@/lib/formats/pbn/read-deals";
import { scoreGame } from "@/lib/games/score-game";
import { bytesOf, figures, readText } from "./files";

const HEADER = "board,ns,ew,contract,declarer,result,score,ns_adjusted,ew_adjusted,group";
const read = (...rows) => readText([HEADER, ...rows].join("\n"));
const firstBoard = ({ record }) => scoreGame(record).boards[0].lines;

test.each([
  ["4 spades doubled,N,=", 590],
  ["3 No Trump,N,+1", 430],
  ["2H rdbl,E,down 1", 200],
  [",,,,Passed out", 0],
])("%s scores %i", async (cells, nsScore) => {
  expect(firstBoard(await read(`1,1,3,${cells}`))[0].nsScore).toBe(nsScore);
});

test.each(["50% 420 + 50% -50", "50% 420; 50% PASS", "½ 420 & ½ -50"])(
  "%s is half a top against +140",
  async (weighted) => {
    expect(firstBoard(await read(`1,1,3,,,,,${weighted}`, "1,2,4,,,,140"))[0].nsPoints).toBe(0.5);
  },
);

test("a board stopped in play needs no tricks, but only if its score is adjusted", async () => {
  const lines = firstBoard(await read("1,1,3,4S,N,,,A+,A-", "1,2,4,,,,140"));
  expect(lines[0]).toMatchObject({ nsPoints: 0.6, ewPoints: 0.4 });
  await expect(read("1,1,3,4S,N,,,A+,A-", "1,2,4,4S,N")).rejects.toThrow(/line 3.*its tricks/);
});

test("a sit-out's row adds no pair", async () => {
  const { record } = await read("1,1,3,,,,420", "1,2,4,,,,140", "1,5,Bye", "1,0,6,,,,NP");
  expect(figures(record)).toEqual({ 1: 100, 2: 0, 3: 0, 4: 100 });
});

test("a score of another vulnerability is kept with a warning, and one of none is refused", async () => {
  const fouled = await read("1,1,3,,,,620,,,A", "1,2,4,,,,-50,,,B");
  expect(firstBoard(fouled).map(({ nsScore }) => nsScore)).toEqual([620, -50]);
  expect(fouled.warnings).toEqual([expect.stringMatching(/^Line 2: 620 is kept/)]);
  expect((await read("1,1,3,,,,620", "1,2,4,,,,420")).warnings).toHaveLength(1);
  await expect(read("1,1,3,,,,10")).rejects.toThrow("no contract scores 10");
});

test("a misspelled column of rulings is warned of", async () => {
  const { warnings } = await readText("board,ns,ew,score,tranfer,notes\n1,1,2,420,1,late");
  expect(warnings).toEqual([expect.stringContaining('"tranfer" is not read')]);
});

test.each([
  ["on each section's own top", 1, [["A"], ["B"]]],
  ["on the top of both", 3, undefined],
  ["all zero", 0, undefined],
])("USEBIO sections whose stored points are %s", async (_, points, pools) => {
  const line = (ns) => `<TRAVELLER_LINE><SCORE>420</SCORE>
    <NS_PAIR_NUMBER>${ns}</NS_PAIR_NUMBER><EW_PAIR_NUMBER>${ns + 2}</EW_PAIR_NUMBER>
    <NS_MATCH_POINTS>${points}</NS_MATCH_POINTS><EW_MATCH_POINTS>${points}</EW_MATCH_POINTS>
    </TRAVELLER_LINE>`;
  const section = (id) => `<SECTION SECTION_ID="${id}">
    <BOARD><BOARD_NUMBER>1</BOARD_NUMBER>${line(1)}${line(2)}</BOARD></SECTION>`;
  const { record } = await readText(
    `<USEBIO><EVENT EVENT_TYPE="PAIRS">${section("A")}${section("B")}</EVENT></USEBIO>`,
  );
  expect(record.settings.pools).toEqual(pools);
});

test.each(["N:... ... ... ...", "N:- - - -"])("%s is a board not yet dealt", (blank) => {
  const deal = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...";
  const text = `[Board "1"]\n[Deal "${blank}"]\n\n[Board "2"]\n[Deal "${deal}"]`;
  expect(readPbnDeals(bytesOf(text))).toMatchObject({
    boards: [{ board: 2 }],
    warnings: ["There is no deal for board 1."],
  });
});
