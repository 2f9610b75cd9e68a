import { describe, expect, test } from "vitest";
import { compareStandings } from "@/lib/formats/compare-standings";
import { readPbnDeals } from "@/lib/formats/pbn/read-deals";
import { writeDeal } from "@/lib/formats/pbn/deal-notation";
import { writePbnDeals } from "@/lib/formats/pbn/write-deals";
import { scoreGame } from "@/lib/games/score-game";
import { hasSharedData } from "@/tests/support/shared-data";
import { bytesOf, figures, readShared, sharedBytes, sharedFiles } from "./files";

const DEALS = {
  "ability-minimax.pbn": 16,
  "auction-comments.pbn": 1,
  "auction-play-notes.pbn": 1,
  "bigdeal-bom.pbn": 396,
  "bigdeal-percent-lines.pbn": 32,
  "bridgecomposer.pbn": 36,
  "bridgewebs-scoretable.pbn": 30,
  "dealmaster-comments.PBN": 8,
  "dealmaster.pbn": 26,
  "inherited-tags.pbn": 99,
  "odd-vulnerable.pbn": 30,
  "ruter-butler-utf8.pbn": 21,
};
const WITH_RESULTS = /bridgewebs|ruter|magic/;
const dealsOf = (name) => readPbnDeals(sharedBytes(`pbn/${name}`)).boards;

describe.skipIf(!hasSharedData)("real PBN files", () => {
  test.each(Object.entries(DEALS))(
    "%s has %i deals, which survive being written",
    (name, count) => {
      const boards = dealsOf(name);
      expect(boards).toHaveLength(count);
      expect(readPbnDeals(bytesOf(writePbnDeals(boards))).boards).toEqual(boards);
    },
  );

  test("a file with empty deals is refused as hand records", () => {
    expect(() => dealsOf("magic-contest-no-deals.pbn")).toThrow("results but no deals");
  });

  test("a file of deals alone is refused as results", async () => {
    const files = sharedFiles("pbn").filter((name) => !WITH_RESULTS.test(name));
    expect(files).toHaveLength(10);
    for (const file of files)
      await expect(readShared(file)).rejects.toThrow("deals but no score tables");
  });

  test("a deal written from East is turned to North, with its tricks and par", () => {
    const { deal, doubleDummy, par } = dealsOf("bridgewebs-scoretable.pbn")[1];
    expect(writeDeal(deal)).toBe(
      "N:QJT92.JT74.754.8 84.AK963.KJ82.JT K63.52.AQT9.Q752 A75.Q8.63.AK9643",
    );
    expect(doubleDummy.E).toEqual({ S: 5, H: 8, D: 7, C: 10, NT: 9 });
    expect(par.nsScore).toBe(-400);
  });

  test("Dealmaster's 1 for a failing contract is not taken as one trick", () => {
    const counts = dealsOf("dealmaster.pbn").flatMap(({ doubleDummy }) =>
      Object.values(doubleDummy).flatMap(Object.values),
    );
    expect(counts).toContain(null);
    expect(counts).not.toContain(1);
  });

  test("a score table without scores is scored from its contracts", async () => {
    const [{ record, deals, date }] = await readShared("pbn/bridgewebs-scoretable.pbn");
    const scores = scoreGame(record).boards[0].lines.map(({ nsScore }) => nsScore);
    expect(scores).toEqual([420, 200, 420, 450, 420, 420, 140, -50]);
    expect([record.settings.winners, deals.length, date]).toEqual([2, 30, "2016-01-20"]);
  });

  test("Ruter's Butler game has its names, numbers and published totals", async () => {
    const [{ record, stored }] = await readShared("pbn/ruter-butler-utf8.pbn");
    expect(record.contestants[2].players[0]).toEqual({ name: "Zxudo Tøstubyvo", number: "79335" });
    expect(compareStandings(record, scoreGame(record), stored)).toEqual({
      compared: 16,
      differences: [],
    });
  });

  test("a bye is no result, and a Latin-1 name keeps its accents", async () => {
    const [{ record, deals }] = await readShared("pbn/magic-contest-no-deals.pbn");
    expect([record.contestants.length, record.lines.length, deals.length]).toEqual([7, 84, 0]);
    expect(record.contestants.at(-1).players[0].name).toMatch(/^Zka Fakeawu[äö]$/);
  });
});

describe.skipIf(!hasSharedData)("real Bridgemate sessions", () => {
  test("the empty template has no results", async () => {
    await expect(readShared("bws/empty.bws")).rejects.toThrow("has no results");
  });

  test("the database gives the same game as its results table saved as CSV", async () => {
    const [database] = await readShared("bws/twelve-tables.bws");
    const [table] = await readShared("bws/twelve-tables/ReceivedData.csv");
    expect([database.record.lines.length, database.record.contestants.length]).toEqual([288, 24]);
    expect(database.record.lines[0]).toMatchObject({
      board: 7,
      result: { declarer: "S", tricks: 8 },
    });
    expect([database.date, table.date]).toEqual(["2005-05-09", "2005-05-09"]);
    expect(figures(database.record)).toEqual(figures(table.record));
  });

  test("pair numbers that repeat in each direction are two fields", async () => {
    const [{ record }] = await readShared("bws/ten-tables/ReceivedData.csv");
    expect([record.lines.length, record.contestants.length, record.settings.winners]).toEqual([
      270, 20, 2,
    ]);
    expect(record.lines.filter(({ result }) => result.kind === "not-played")).toHaveLength(6);
    expect((await readShared("bws/eleven-tables/ReceivedData.csv"))[0].record.lines).toHaveLength(
      297,
    );
  });
});

describe.skipIf(!hasSharedData)("a file's own figures", () => {
  test("a score that differs from ours is reported, and rounding is not", async () => {
    const [{ record, stored }] = await readShared("usebio/compscore-howell.xml");
    expect(compareStandings(record, scoreGame(record), stored).differences).toEqual([]);
    stored[0].percent += 0.5;
    const { differences } = compareStandings(record, scoreGame(record), stored);
    expect(differences).toMatchObject([{ theirs: stored[0].percent, unit: "percent" }]);
  });
});
