import { describe, expect, it } from "vitest";
import { dealerOf, vulnerabilityOf } from "@/lib/bridge/board";

describe("Law 2", () => {
  it.each([
    ["N", [1, 5, 9, 13]],
    ["E", [2, 6, 10, 14]],
    ["S", [3, 7, 11, 15]],
    ["W", [4, 8, 12, 16]],
  ])("%s deals boards %j, and again every sixteen", (seat, boards) => {
    for (const board of boards) {
      expect([board, board + 16, board + 32].map(dealerOf)).toEqual([seat, seat, seat]);
    }
  });

  it.each([
    ["None", [1, 8, 11, 14]],
    ["NS", [2, 5, 12, 15]],
    ["EW", [3, 6, 9, 16]],
    ["All", [4, 7, 10, 13]],
  ])("%s is vulnerable on boards %j, and again every sixteen", (who, boards) => {
    for (const board of boards) {
      expect([board, board + 16, board + 32].map(vulnerabilityOf)).toEqual([who, who, who]);
    }
  });
});
