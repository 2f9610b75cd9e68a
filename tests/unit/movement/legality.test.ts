import { describe, expect, it } from "vitest";
import { twoWinnerLayouts, unswitchedLayouts } from "@/lib/movement/catalog";
import { playedRows, range } from "@/lib/movement/layout";
import { countRematches, firstFault } from "@/lib/movement/legality";
import { hesitationMitchell, mitchell, relayMitchell, webMitchell } from "@/lib/movement/mitchell";
import { movementFrom } from "@/lib/movement/movement";

const distinct = (items: unknown[]) => new Set(items).size === items.length;
const roundOf = (layout, round: number) => layout.sittings.filter((s) => s.round === round);

describe("every layout for 2 to 26 tables, half tables included", () => {
  it.each(range(49).map((index) => index + 4))("is legal for %i pairs", (pairs) => {
    const layouts = range(17).flatMap((index) => unswitchedLayouts(pairs, index + 2));
    expect(layouts.length).toBeGreaterThan(0);
    for (const layout of layouts) {
      const played = playedRows(layout);
      const rounds = Math.max(...played.map((s) => s.round));
      const name = `${layout.family}, ${rounds} rounds`;
      const seats = played.flatMap((s) => [s.ns, s.ew].map((pair) => ({ ...s, pair })));
      expect(
        {
          pairs: new Set(seats.map((s) => s.pair)).size,
          sittings: played.length,
          onePlaceAtATime: distinct(seats.map((s) => `${s.pair} ${s.round}`)),
          oneUseOfATable: distinct(played.map((s) => `${s.table} ${s.round}`)),
          noBoardTwice: distinct(seats.map((s) => `${s.pair} ${s.set}`)),
          // The phantom counts here, so nobody sits out twice either.
          noRematch: distinct(layout.sittings.map((s) => [s.ns, s.ew].sort().join())),
        },
        name,
      ).toEqual({
        pairs,
        sittings: rounds * Math.floor(pairs / 2),
        onePlaceAtATime: true,
        oneUseOfATable: true,
        noBoardTwice: true,
        noRematch: true,
      });
    }
  });

  it("keeps every pair in one direction when there are two winners", () => {
    for (const pairs of range(49).map((index) => index + 4)) {
      for (const layout of [7, 9, 13].flatMap((rounds) => twoWinnerLayouts(pairs, rounds))) {
        const { seats } = movementFrom(layout, 1, 2);
        expect(seats.every(({ ns, ew }) => ns.endsWith("NS") && ew.endsWith("EW"))).toBe(true);
      }
    }
  });
});

describe("the standard layouts", () => {
  it("moves East-West up and the boards down in a Mitchell", () => {
    expect(roundOf(mitchell(5, 5), 2)[0]).toMatchObject({ ns: 1, ew: 10, set: 2 });
  });

  it("skips after round 7 with 14 tables", () => {
    expect(mitchell(14, 13)?.notes).toContain("East-West skip a table after round 7.");
  });

  it("shares boards between the first and last tables of a relay Mitchell", () => {
    const { notes } = movementFrom(relayMitchell(8, 8), 3, 2);
    expect(notes).toContain("Tables 1 and 8 share boards every round.");
    expect(notes.join()).toContain("between tables 4 and 5");
  });

  it("starts a 10-table Web of 7 sets as published", () => {
    expect(roundOf(webMitchell(10, 7), 1).map((s) => s.set)).toEqual([
      1, 2, 3, 4, 5, 4, 3, 2, 1, 7,
    ]);
  });

  it("shares boards in a hesitation Mitchell only with an even number of tables", () => {
    expect(distinct(roundOf(hesitationMitchell(7, 8), 1).map((s) => s.set))).toBe(true);
    expect(distinct(roundOf(hesitationMitchell(6, 7), 1).map((s) => s.set))).toBe(false);
  });

  it("sends a rover up two tables at a time, as published for 7 tables", () => {
    const rover = twoWinnerLayouts(15, 7).find((layout) => layout.family === "mitchell-rover");
    const visits = playedRows(rover).filter((s) => s.ns === 8);
    expect(visits.map((s) => s.table)).toEqual([1, 3, 5, 7, 2, 4, 6]);
  });
});

describe("the legality check", () => {
  const first = { round: 1, table: 1, ns: "1", ew: "2", boards: [1, 2] };
  it.each([
    [{ round: 2, table: 1, ns: "3", ew: "1", boards: [2, 3] }, "pair 1 plays board 2 twice"],
    [{ round: 1, table: 2, ns: "3", ew: "2", boards: [3] }, "pair 2 is at two tables in round 1"],
    [{ round: 1, table: 1, ns: "3", ew: "4", boards: [3] }, "table 1 is used twice in round 1"],
    [{ round: 2, table: 1, ns: "3", ew: "3", boards: [3] }, "pair 3 plays against itself"],
  ])("names a fault", (second, message) => {
    expect(firstFault([first, second])).toEqual({ seat: 1, message });
  });

  it("counts a rematch whichever way the pairs sit", () => {
    expect(countRematches([first, { ns: "2", ew: "1" }, { ns: "1", ew: "3" }])).toBe(1);
  });
});
