import { expect, test } from "vitest";
import { unrankedIn } from "@/lib/games/standings/unranked";

test("the empty side of a single pair's lost board does not lengthen anyone's schedule", () => {
  const line = (board, ns, ew, lostIn = undefined) => ({
    id: `${board}`,
    board,
    section: "A",
    ns,
    ew,
    lostIn,
    result: null,
    rulings: [],
  });
  const record = {
    settings: { method: "matchpoints", minimumPlayed: 50 },
    contestants: ["1", "2", "3"].map((id) => ({ id, section: "A", players: [] })),
    // Pair 1 has two boards, and pair 3's one is half of that.
    lines: [line(1, "1", "2"), line(2, "1", "3"), line(3, "1", "2", { ew: 1 })],
  };
  expect([...unrankedIn(record)]).toEqual([]);
  record.lines[2].lostIn = undefined;
  expect([...unrankedIn(record)]).toEqual([["3", "too-few-boards"]]);
});
