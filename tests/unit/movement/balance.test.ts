import { describe, expect, it } from "vitest";
import { balanceOf } from "@/lib/movement/balance";
import { oneWinnerLayouts, unswitchedLayouts } from "@/lib/movement/catalog";
import found from "@/lib/movement/found.json";
import { readDesign, writeDesign } from "@/lib/movement/found";
import { playedRows } from "@/lib/movement/layout";
import { mitchell } from "@/lib/movement/mitchell";
import { switchLastRounds } from "@/lib/movement/switches";

/** Moore's standard deviations for a Mitchell with 0, 1 and 2 rounds switched. */
const PUBLISHED = [
  [5, 2.4845, 1.6178, 3.3921],
  [7, 3.4896, 1.0491, 3.3086],
  [9, 4.4922, 1.1647, 2.8186],
  [11, 5.4938, 1.8748, 2.2447],
  [13, 6.4948, 2.7609, 1.7727],
  [15, 7.4955, 3.7014, 1.6327],
];

function fairest(family: string, tables: number, rounds: number) {
  const layout = unswitchedLayouts(2 * tables, rounds).find((each) => each.family === family);
  return balanceOf(playedRows(oneWinnerLayouts(layout, 2 * tables, rounds)[0]));
}

describe("balance", () => {
  it.each(PUBLISHED)("gives the published figures for a %i-table Mitchell", (tables, ...sds) => {
    sds.forEach((sd, switched) => {
      const layout = switchLastRounds(mitchell(tables, tables), switched);
      expect(balanceOf(layout.sittings).sd).toBeCloseTo(sd, 3);
    });
  });

  it("rates a 7-table Mitchell with one switch at Qf 92.0", () => {
    expect(balanceOf(switchLastRounds(mitchell(7, 7), 1).sittings).qf).toBeCloseTo(92.0, 1);
  });
});

describe("one-winner movements are at least as fair as the usual ones", () => {
  it.each(PUBLISHED)("Mitchell, %i tables", (tables, ...sds) => {
    expect(fairest("mitchell", tables, tables).sd).toBeLessThan(Math.min(...sds) + 0.0001);
  });

  it.each([
    [6, 1.46],
    [8, 1.24],
    [10, 1.64],
    [12, 2.07],
  ])("relay Mitchell, %i tables", (tables, sd) => {
    expect(fairest("relay", tables, tables).sd).toBeLessThan(sd + 0.005);
  });

  it.each([
    [4, 7, 100],
    [5, 9, 83.3],
    [6, 11, 100],
    [7, 13, 91.3],
    [6, 9, 84.1],
    [7, 9, 66.1],
    [8, 13, 90.4],
    [9, 13, 84.1],
  ])("Howell, %i tables and %i rounds", (tables, rounds, qc) => {
    expect(fairest("howell", tables, rounds).qc).toBeGreaterThan(qc - 0.05);
  });
});

describe("stored designs", () => {
  it("each fit the layout they are for, and write back unchanged", () => {
    expect(Object.keys(found).length).toBeGreaterThan(100);
    for (const [key, stored] of Object.entries(found)) {
      const [family, pairs, , rounds] = key.split(" ");
      const layout = unswitchedLayouts(Number(pairs), Number(rounds)).find(
        (l) => l.family === family,
      );
      expect(stored.switches.length, key).toBe(Math.ceil(playedRows(layout).length / 4));
      expect(writeDesign(readDesign(stored))).toEqual(stored);
    }
  });
});
