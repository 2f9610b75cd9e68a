import { describe, expect, it } from "vitest";
import { boardsWaiting, moveOnCard, spareBoards } from "@/lib/games/guides";
import { expandMovement } from "@/lib/games/seat-pairs";
import { sittingsOf } from "@/lib/games/sittings";
import { withPhantom } from "@/lib/movement/catalog";
import { hesitationMitchell, mitchell, relayMitchell, webMitchell } from "@/lib/movement/mitchell";
import { movementFrom } from "@/lib/movement/movement";

const sittingsIn = (layout) =>
  sittingsOf(expandMovement(movementFrom(layout, 2, 2), "A", (label) => label).seatings);

function eastWestAfter(layout, round: number, table: number) {
  const sittings = sittingsIn(layout);
  const here = sittings.find((each) => each.round === round && each.table === table);
  return moveOnCard(sittings, here, "EW", 1);
}

describe("a table card", () => {
  it.each([
    ["up one table", mitchell(8, 7), 3, 1, "Table 2 EW"],
    ["past a table at the skip", mitchell(8, 7), 4, 1, "Table 3 EW"],
    ["to sit out at the half table", withPhantom(mitchell(5, 5), 9), 1, 4, "Sit out"],
    ["to the other seats at the pivot", hesitationMitchell(5, 6), 1, 5, "Stay, sit NS"],
    ["home after the last round", mitchell(5, 5), 5, 1, "Finish"],
  ])("sends East-West %s", (_, layout, round, table, move) => {
    expect(eastWestAfter(layout, round, table)).toBe(move);
  });
});

describe("the board layout", () => {
  it("keeps the bye stand's boards ready for the table below it", () => {
    expect(boardsWaiting(sittingsIn(relayMitchell(6, 6)))).toEqual([
      { boards: [7, 8], round: 2, table: 3 },
    ]);
  });

  it("lists the sets that a Web starting 1 2 3 4 5 / 4 3 2 1 7 leaves over", () => {
    expect(spareBoards(sittingsIn(webMitchell(10, 7)), 2).sort((a, b) => a - b)).toEqual([
      9, 10, 11, 12, 13, 14,
    ]);
  });
});
