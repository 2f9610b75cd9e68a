import { describe, expect, test } from "vitest";
import { parseDeal } from "@/lib/formats/pbn/deal-notation";
import { callsForReading } from "@/lib/games/notice";
import { oddResults } from "@/lib/games/room/odd-results";
import { moveAfter, sittingsInOrder } from "@/lib/games/room/play-order";
import { tableProgress } from "@/lib/games/room/progress";
import { readBack } from "@/lib/games/room/read-back";
import { line, mitchell } from "../../support/lines";

describe("progress", () => {
  /** `played` is how many boards each table has finished. */
  const states = (played, timedOut = 0) => {
    const lines = mitchell((table, round, nth) =>
      2 * (round - 1) + nth <= played[table - 1] ? "1NN=" : "",
    );
    return tableProgress(sittingsInOrder(lines), timedOut).map(({ state }) => state);
  };

  test("a table is slow when it is more than a board behind the middle table", () => {
    expect(states([3, 3, 2])).toEqual(["playing", "playing", "playing"]);
    expect(states([3, 3, 1])).toEqual(["playing", "playing", "slow"]);
  });

  test("a table still in a round whose time is up is slow", () => {
    expect(states([2, 2, 1], 1)).toEqual(["playing", "playing", "slow"]);
  });

  test("a table that scores on paper is never called slow", () => {
    expect(states([6, 6, 0], 3)).toEqual(["finished", "finished", "silent"]);
  });

  test("a board left behind is listed, and does not hold the table in its round", () => {
    const lines = mitchell((table, round, nth) =>
      table === 1 && round < 3 && nth === 1 ? "1NN=" : "",
    );
    expect(tableProgress(sittingsInOrder(lines))[0]).toMatchObject({
      sitting: { round: 2 },
      skipped: [2],
    });
  });
});

test("a pair is told its next table and direction, after any sit-out", () => {
  const sittings = sittingsInOrder(
    mitchell().filter(({ round, table }) => round !== 2 || table !== 2),
  );
  expect(moveAfter(sittings, sittings[0], "NS", false)).toMatchObject({
    table: 1,
    side: "NS",
    sitsOut: 0,
  });
  expect(moveAfter(sittings, sittings[0], "EW", false)).toMatchObject({
    table: 3,
    side: "EW",
    sitsOut: 1,
  });
  expect(moveAfter(sittings, sittings.at(-1), "EW", false)).toBeNull();
});

describe("results that look wrong", () => {
  const traveler = (...typed) =>
    typed.map((each, index) => line(1, `N${index}`, `E${index}`, each));
  const flagged = (lines, deals = []) =>
    oddResults(lines, deals).map(({ line, kind }) => `${line.ns} ${kind}`);
  const { deal } = parseDeal(
    "N:AKQJ2.432.432.32 T9.AKQJ.765.7654 8765.65.AKQJ.T98 43.T987.T98.AKQJ",
  );

  test("the only table where the other side played the suit", () => {
    expect(flagged(traveler("2SN=", "3SS=", "2SE="))).toEqual(["N2 wrong-side"]);
    expect(flagged(traveler("2SN=", "3SS=", "3HE-1"))).toEqual([]);
  });

  test("a score far from every other, but not a slam among games", () => {
    expect(flagged(traveler("4SN=", "4SN=", "4SN+2", "6SN="))).toEqual([]);
    expect(flagged(traveler("2SN=", "2SN=", "2SN+1", "7SXN="))).toEqual(["N3 far"]);
  });

  test("not when a second table did the same, or too few have played the board", () => {
    expect(flagged(traveler("2SN=", "3SS=", "2SE=", "2SW="))).toEqual([]);
    expect(flagged(traveler("2SN=", "2SN=", "7SXN=", "7SXN="))).toEqual([]);
    expect(flagged([...traveler("2SN=", "2SN=", "7SXN="), line(2, "N", "E", "2SN=")])).toEqual([]);
  });

  test("each result is read no more often in a large field than in a small one", () => {
    const readsEach = (tables) => {
      let reads = 0;
      const counted = ({ result, ...rest }) =>
        Object.defineProperty(rest, "result", { get: () => (reads++, result) });
      flagged(traveler(...Array(tables).fill("2SN=")).map(counted));
      return reads / tables;
    };
    expect(readsEach(150)).toBe(readsEach(15));
  });

  test("with the deal: too few trumps, or a lead that the leader does not hold", () => {
    const led = (lead) =>
      traveler("2SN=").map((each) => ({ ...each, result: { ...each.result, lead } }));
    expect(flagged(traveler("2SE="), [{ board: 1, deal }])).toEqual(["N0 wrong-side"]);
    expect(flagged(led("HA"), [{ board: 1, deal }])).toEqual([]);
    expect(flagged(led("CA"), [{ board: 1, deal }])).toEqual(["N0 lead"]);
  });
});

test.each([
  ["4SN+1", "North played four spades. Made with one overtrick: 11 tricks. 450 to North-South."],
  ["1HXW-2", "West played one heart doubled. Down two: 5 tricks. 300 to North-South."],
  ["3NE=", "East played three notrump. Just made: 9 tricks. 400 to East-West."],
])("%s is read back in words", (typed, words) => {
  expect(readBack(line(1, "N", "E", typed).result, "None").join(" ")).toBe(words);
});

test("a screen reads again after a gap in the notices, even if the last does not concern it", () => {
  const only = { section: "A", table: 2, board: 3 };
  const never = () => false;
  expect(callsForReading({ version: 5, only }, 4, never)).toBe(false);
  expect(callsForReading({ version: 6, only }, 4, never)).toBe(true);
  expect(callsForReading({ version: 5 }, 4, never)).toBe(true);
  expect(callsForReading({ version: 4 }, 4, never)).toBe(false);
});
