import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { impsFor } from "@/lib/scoring/imps";
import { victoryPoints, victoryPointTable } from "@/lib/scoring/victory-points";
import { hasSharedData, sharedData } from "../../support/shared-data";

it("turns points into IMPs at the edges of Law 78B's bands", () => {
  const differences = [0, 10, -10, 20, 40, 50, 420, 430, -590, -600, 3990, 4000, 15200];
  expect(differences.map(impsFor)).toEqual([0, 0, 0, 1, 1, 2, 9, 10, -11, -12, 23, 24, 24]);
});

it.skipIf(!hasSharedData)("gives every cell of the WBF's continuous scales", () => {
  const rows = readFileSync(sharedData("vp/wbf-continuous.csv"), "utf8")
    .trim()
    .split("\n")
    .slice(1);
  expect(rows).toHaveLength(545);
  for (const [boards, margin, points] of rows.map((row) => row.split(",").map(Number))) {
    expect(victoryPoints("wbf", margin, boards)).toBe(points);
    expect(victoryPoints("wbf", -margin, boards)).toBeCloseTo(20 - points, 9);
  }
});

it.each([
  ["acbl-20", 7, "0:10 1:11 3:12 5:13 8:14 11:15 14:16 17:17 20:18 24:19 28:20"],
  ["acbl-20", 9, "0:10 1:11 3:12 6:13 10:14 14:15 18:16 22:17 26:18 31:19 36:20"],
  ["acbl-30", 8, "0:15 1:18 2:19 3:20 4:21 5:22 7:23 9:24 11:25 14:26 17:27 20:28 24:29 28:30"],
  ["acbl-30", 10, "0:15 1:18 2:19 3:20 5:21 7:22 9:23 12:24 15:25 18:26 22:27 26:28 31:29 36:30"],
  ["win-loss", 7, "0:0.5 1:1"],
])("follows the published %s scale for %i boards", (scale, boards, steps) => {
  const table = victoryPointTable(scale, boards);
  expect(table.map(({ fromImps, winner }) => `${fromImps}:${winner}`).join(" ")).toBe(steps);
  expect(victoryPoints(scale, -200, boards)).toBe(0);
});

it("rounds half an IMP alike for winner and loser", () => {
  expect([2.5, -2.5].map((imps) => victoryPoints("acbl-20", imps, 7))).toEqual([12, 8]);
});
