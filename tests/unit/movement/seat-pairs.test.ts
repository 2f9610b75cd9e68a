import { describe, expect, it } from "vitest";
import type { Plan } from "@/lib/games/plan";
import { seatPairs } from "@/lib/games/seat-pairs";
import { range } from "@/lib/movement/layout";
import { movementOptions } from "@/lib/movement/options";
import { sectionOptions } from "@/lib/movement/sections";

/** Pair p0 is the strongest. */
function field(count: number, stationary: number[] = []): Plan {
  const contestants = range(count).map((index) => ({
    id: `p${index}`,
    label: `${index + 1}`,
    section: "A",
    direction: null,
    players: [{ name: `Player ${index}`, masterpoints: 5000 / (index + 1) }],
    stationary: stationary.includes(index),
  }));
  return {
    settings: { method: "matchpoints", rules: "acbl", winners: 1 },
    contestants,
    seatings: [],
    movements: [],
    matches: [],
  };
}
const [mitchell] = movementOptions({ pairs: 16, boards: 24, winners: 2 });
const rank = (pair) => Number(pair.id.slice(1));

describe("seating a field", () => {
  it("makes a seating for every board at every table, and sets the winners", () => {
    const plan = seatPairs(field(16), mitchell);
    expect(new Set(plan.seatings.map((seating) => seating.id)).size).toBe(8 * 24);
    expect(plan.settings.winners).toBe(2);
  });

  it("gives the two directions the same strength", () => {
    const { contestants } = seatPairs(field(16), mitchell);
    const total = (side) =>
      contestants.filter((c) => c.direction === side).reduce((sum, c) => sum + rank(c), 0);
    expect([total("NS"), total("EW")]).toEqual([60, 60]);
  });

  it("keeps the order given when asked", () => {
    const { contestants } = seatPairs(field(16), mitchell, { order: "given" });
    expect(contestants.map(rank)).toEqual(range(16));
    expect([contestants[0].label, contestants[8].label]).toEqual(["1NS", "1EW"]);
  });

  it.each(["balanced", "given"] as const)("never moves a stationary pair (%s)", (order) => {
    const stationary = [1, 9, 12, 13, 14, 15];
    const { seatings } = seatPairs(field(16, stationary), mitchell, { order });
    for (const id of stationary.map((index) => `p${index}`)) {
      const tables = seatings.filter((s) => s.ns === id || s.ew === id).map((s) => s.table);
      expect(new Set(tables).size).toBe(1);
    }
  });

  it("fills empty seats with pairs to be named later", () => {
    const { contestants } = seatPairs(field(3), mitchell);
    expect(contestants.filter((pair) => pair.players.length === 0)).toHaveLength(13);
  });

  it("never drops a pair that has checked in", () => {
    expect(() => seatPairs(field(17), mitchell)).toThrow("17 pairs have checked in");
  });

  it("puts one of the four strongest pairs in each direction of two sections", () => {
    const { contestants } = seatPairs(field(36), sectionOptions({ pairs: 36, boards: 27 }, 2)[0]);
    const fields = contestants
      .filter((pair) => rank(pair) < 4)
      .map((pair) => pair.section + pair.direction);
    expect(fields.sort()).toEqual(["AEW", "ANS", "BEW", "BNS"]);
    expect(new Set(contestants.map((pair) => pair.label)).size).toBe(36);
  });
});
