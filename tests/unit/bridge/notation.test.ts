import { describe, expect, it } from "vitest";
import { isHonor, PACK, parseCard, showCard } from "@/lib/bridge/card";
import {
  isPassOut,
  LEVELS,
  parseContract,
  RISKS,
  showContract,
  STRAINS,
  writeContract,
} from "@/lib/bridge/contract";
import { writeMargin } from "@/lib/bridge/result";
import { parseSeat, partnerOf, seatAfter } from "@/lib/bridge/seat";

describe("contracts", () => {
  it.each([
    ["3n", "3NT"],
    ["3 NT", "3NT"],
    ["4♠", "4S"],
    ["4♥️x", "4HX"],
    ["4sx", "4SX"],
    ["2H**", "2HXX"],
  ])("reads %s as %s", (typed, written) => {
    expect(writeContract(parseContract(typed)!)).toBe(written);
  });

  it.each(["", "8S", "0NT", "4", "4SXXX", "4T", "PASS"])("refuses '%s'", (typed) => {
    expect(parseContract(typed)).toBeNull();
  });

  it("reads back every contract, written or shown", () => {
    for (const level of LEVELS) {
      for (const contract of STRAINS.flatMap((strain) =>
        RISKS.map((risk) => ({ level, strain, risk })),
      )) {
        expect(parseContract(writeContract(contract))).toEqual(contract);
        expect(parseContract(showContract(contract))).toEqual(contract);
      }
    }
  });

  it("tells a pass-out from a contract", () => {
    expect(["PASS", "Passed out", "all pass"].every(isPassOut)).toBe(true);
    expect(["", "1S", "NP"].some(isPassOut)).toBe(false);
  });

  it("counts the margin from the contract", () => {
    const game = parseContract("4S")!;
    expect([8, 10, 11].map((tricks) => writeMargin(game, tricks))).toEqual(["-2", "=", "+1"]);
  });
});

describe("cards", () => {
  it.each([
    ["KD", "DK"],
    ["♦K", "DK"],
    ["10c", "CT"],
    ["S1", null],
    ["SS", null],
  ])("reads %s as %s", (typed, card) => expect(parseCard(typed)).toBe(card));

  it("reads back all 52 as they are shown", () => {
    expect(new Set(PACK).size).toBe(52);
    expect(PACK.map((card) => parseCard(showCard(card)))).toEqual(PACK);
  });

  it("counts the ten as an honor, and not the nine", () => {
    expect([isHonor("HT"), isHonor("H9")]).toEqual([true, false]);
  });
});

describe("seats", () => {
  it("go clockwise in both directions", () => {
    expect([seatAfter("W"), seatAfter("N", -1), partnerOf("E")]).toEqual(["N", "W", "W"]);
  });

  it("are read by letter or name", () => {
    expect([" n", "West", "NS"].map(parseSeat)).toEqual(["N", "W", null]);
  });
});
