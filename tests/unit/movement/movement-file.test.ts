import { describe, expect, it } from "vitest";
import { movementRows, readMovementFile } from "@/lib/formats/movement-file";
import { writeCsv } from "@/lib/formats/table/write-csv";
import { withFairestVacancy } from "@/lib/movement/half-table";
import { movementOptions } from "@/lib/movement/options";

const read = (text: string) => readMovementFile(new TextEncoder().encode(text), "Ours");
const HOWELL = `round,table,ns,ew,boards
1,1,4,1,1-3
1,2,2,3,1-3
2,1,4,2,4-6
2,2,3,1,4-6
3,1,4,3,7-9
3,2,1,2,7-9
`;

describe("a club's own movement", () => {
  it("is read with its winners, fairness and sharing worked out", async () => {
    expect(await read(HOWELL)).toMatchObject({
      winners: 1,
      tables: 2,
      rounds: 3,
      boardsPerRound: 3,
      fairness: 100,
      notes: ["Tables 1 and 2 share boards every round."],
    });
  });

  it.each([
    [14, 2],
    [12, 1],
    [17, 2],
  ] as const)("survives a round trip with %i pairs", async (pairs, winners) => {
    const [movement] = movementOptions({ pairs, boards: 24, winners });
    const again = await read(writeCsv(movementRows(movement)));
    expect([again.seats, again.winners]).toEqual([movement.seats, winners]);
  });

  it("is the same however it was typed", async () => {
    const typed = HOWELL.replace(
      "round,table,ns,ew,boards",
      "Our cards\n\nRound,Table,N/S,E-W,Boards",
    )
      .replaceAll(",", ";")
      .replaceAll("1-3", "1 to 3")
      .replaceAll("4-6", "4, 5, 6")
      .replaceAll("7-9", "7 – 9");
    expect(await read(typed)).toEqual(await read(HOWELL));
  });

  it.each([
    ["2,2,3,1,4-6", "2,2,3,1,1-3", "Line 5: pair 3 plays board 1 twice."],
    ["2,2,3,1,4-6", "2,2,3,2,4-6", "Line 5: pair 2 is at two tables in round 2."],
    ["2,2,3,1,4-6\n", "", "Round 2 has no table for pairs 1 and 3."],
    ["1,1,4,1,1-3", "1,1,4,1,3-Jan", "turned into a date"],
    [
      "1,1,4,1,1-3",
      "1,1,four,1,1-3",
      'Line 2: the NS pair must be a number from 1 to 200, not "four".',
    ],
    ["boards", "hands", "needs the columns"],
  ])("is refused when %j becomes %j", async (from, to, message) => {
    await expect(read(HOWELL.replace(from, to))).rejects.toThrow(message);
  });

  it("can be played with a half table", () => {
    const short = withFairestVacancy(movementOptions({ pairs: 8, boards: 28 })[0]);
    expect(short.pairs.map((pair) => pair.label)).toEqual(["1", "2", "3", "4", "5", "6", "7"]);
    expect(short.pairs.every((pair) => pair.boards === 24)).toBe(true);
    expect(short.sitOuts).toHaveLength(7);
  });
});
