import { describe, expect, it } from "vitest";
import { range } from "@/lib/movement/layout";
import { countRematches, firstFault } from "@/lib/movement/legality";
import { movementOptions } from "@/lib/movement/options";
import { sectionOptions, splitField } from "@/lib/movement/sections";

const shape = (m) => `${m.name} ${m.rounds}x${m.boardsPerRound}`;

describe("the movements offered", () => {
  it.each([
    [4, 24, "Howell 3x8"],
    [7, 24, "Howell 7x4"],
    [8, 28, "Howell 7x4"],
    [12, 22, "Howell 11x2"],
    [14, 28, "Mitchell 7x4"],
    [16, 24, "Relay and bye stand Mitchell 8x3"],
    [18, 27, "Mitchell 9x3"],
    [20, 27, "Skip Mitchell 9x3"],
    [26, 26, "Mitchell 13x2"],
    [28, 26, "Skip Mitchell 13x2"],
    [40, 26, "Web Mitchell 13x2"],
  ])("start with the usual one for %i pairs and %i boards", (pairs, boards, expected) => {
    expect(shape(movementOptions({ pairs, boards })[0])).toBe(expected);
  });

  it.each(range(49).map((index) => index + 4))("suit %i pairs", (pairs) => {
    const boards = [18, 21, 24, 26, 27][pairs % 5];
    for (const winners of [1, 2] as const) {
      const options = movementOptions({ pairs, boards, winners });
      expect(options.length).toBeGreaterThan(0);
      for (const option of options) {
        expect(option.winners).toBe(winners);
        expect(option.pairs).toHaveLength(pairs);
        expect(firstFault(option.seats)).toBeNull();
        expect(countRematches(option.seats)).toBe(0);
      }
      const most = Math.max(...options[0].pairs.map((pair) => pair.boards));
      expect(Math.abs(most - boards)).toBeLessThanOrEqual(4);
    }
  });

  it("put the fairest one-winner movement first", () => {
    const figures = movementOptions({ pairs: 16, boards: 26, winners: 1 }).map((m) => m.fairness);
    expect(figures).toEqual(figures.toSorted((a, b) => b - a));
    expect(figures[0]).toBeGreaterThan(90.4);
  });

  it("include something for any length of game", () => {
    for (const pairs of [4, 5, 9, 23]) {
      for (const boards of [2, 3, 5, 7, 8, 9, 11, 13, 36, 50, 72]) {
        for (const winners of [1, 2] as const) {
          const [best] = movementOptions({ pairs, boards, winners });
          expect(best && firstFault(best.seats), `${pairs} ${boards} ${winners}`).toBeNull();
        }
      }
    }
  });

  it.each([
    [9, 1],
    [8, 3],
    [12, 4],
  ])("give %i pairs %i stationary seats", (pairs, stationary) => {
    const [best] = movementOptions({ pairs, boards: 24, stationary });
    expect(best.pairs.filter((pair) => pair.stationary).length).toBeGreaterThanOrEqual(stationary);
  });

  it.each([
    [3, 24],
    [201, 24],
    [8.5, 24],
    [8, 0],
    [8, NaN],
  ])("refuse %d pairs and %d boards", (pairs, boards) => {
    expect(() => movementOptions({ pairs, boards })).toThrow(/must be a whole number from/);
  });
});

describe("sections", () => {
  it("share out whole tables, with at most one half table", () => {
    expect(splitField(36, 2)).toEqual([18, 18]);
    expect(splitField(35, 2)).toEqual([18, 17]);
    expect(splitField(37, 2)).toEqual([19, 18]);
    expect(splitField(50, 3)).toEqual([18, 16, 16]);
  });

  it.each([28, 31, 34, 35, 38, 45, 52])("keep in step with %i pairs", (pairs) => {
    const [[a, b]] = sectionOptions({ pairs, boards: 26 }, 2);
    expect(a.pairs.length + b.pairs.length).toBe(pairs);
    expect([b.rounds, b.boardsPerRound, b.winners]).toEqual([
      a.rounds,
      a.boardsPerRound,
      a.winners,
    ]);
  });
});

it("seven pairs and 21 boards is the full Howell, though each pair sits out three", () => {
  const [best] = movementOptions({ pairs: 7, boards: 21, winners: 1 });
  expect(best).toMatchObject({ name: "Howell", rounds: 7, boardsPerRound: 3 });
});
