import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { vulnerabilityOf } from "@/lib/bridge/board";
import { parseContract } from "@/lib/bridge/contract";
import { resultScore } from "@/lib/bridge/result";
import { declarerScore, isPossibleScore, nsScoreOf } from "@/lib/bridge/score";
import { parseSeat } from "@/lib/bridge/seat";
import { hasSharedData, sharedData } from "../../support/shared-data";

describe("Law 77", () => {
  it.each([
    ["1C", 7, 70, 70],
    ["2H", 9, 140, 140],
    ["2NT", 8, 120, 120],
    ["3NT", 9, 400, 600],
    ["4S", 11, 450, 650],
    ["4D", 13, 190, 190],
    ["5C", 11, 400, 600],
    ["6H", 12, 980, 1430],
    ["6NT", 13, 1020, 1470],
    ["7C", 13, 1440, 2140],
    ["2DX", 8, 180, 180],
    ["2HX", 8, 470, 670],
    ["1NTX", 9, 380, 580],
    ["1CXX", 7, 230, 230],
    ["1NTXX", 13, 1760, 3160],
    ["7NTXX", 13, 2280, 2980],
    ["4S", 7, -150, -300],
    ["4SX", 9, -100, -200],
    ["4SX", 8, -300, -500],
    ["4SX", 7, -500, -800],
    ["4SX", 6, -800, -1100],
    ["7NTXX", 0, -7000, -7600],
  ])("%s with %i tricks scores %i, or %i vulnerable", (text, tricks, white, red) => {
    const contract = parseContract(text)!;
    expect(declarerScore(contract, tricks, false)).toBe(white);
    expect(declarerScore(contract, tricks, true)).toBe(red);
  });

  it("uses declarer's vulnerability and North-South's sign", () => {
    const play = { contract: parseContract("4S")!, declarer: "E" as const, tricks: 10 };
    expect(nsScoreOf(play, "NS")).toBe(-420);
    expect(nsScoreOf(play, "EW")).toBe(-620);
  });

  it("scores a pass-out as zero, and an unplayed board as nothing", () => {
    expect(resultScore({ kind: "passed" }, "All")).toBe(0);
    expect(resultScore({ kind: "not-played" }, "All")).toBeNull();
    expect(resultScore({ kind: "late-play" }, "All")).toBeNull();
  });

  it("knows which scores cannot happen", () => {
    expect(isPossibleScore(420, "None")).toBe(true);
    expect(isPossibleScore(420, "All")).toBe(false);
    expect(isPossibleScore(50, "EW")).toBe(false);
    expect(isPossibleScore(10, "None")).toBe(false);
  });
});

describe.skipIf(!hasSharedData)("scores that clubs published", () => {
  const element = (xml, name) => new RegExp(`<${name}>([^<]*)<`).exec(xml)?.[1] ?? "";

  it.each(["ebuscore-pooled", "ebuscore-mitchell", "scorebridge", "realbridge"])(
    "agrees with every played line of %s",
    (file) => {
      const xml = readFileSync(sharedData(`usebio/${file}.xml`), "latin1");
      let compared = 0;
      for (const board of xml.split(/<BOARD[ >]/).slice(1)) {
        const vulnerability = vulnerabilityOf(Number(element(board, "BOARD_NUMBER")));
        for (const line of board.split("<TRAVELLER_LINE>").slice(1)) {
          const contract = parseContract(element(line, "CONTRACT"));
          const declarer = parseSeat(element(line, "PLAYED_BY"));
          if (!contract || !declarer) continue;
          const play = { contract, declarer, tricks: Number(element(line, "TRICKS")) };
          expect(nsScoreOf(play, vulnerability), line).toBe(Number(element(line, "SCORE")));
          compared++;
        }
      }
      expect(compared).toBeGreaterThan(50);
    },
  );
});
