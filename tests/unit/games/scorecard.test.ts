import { expect, test } from "vitest";
import { scoreGame } from "@/lib/games/score-game";
import { placesByRound, scorecardOf } from "@/lib/games/scorecard";
import { mitchell } from "../../support/lines";

// Table 1 has a bottom on both boards of round 1, and tops on the other four.
const lines = mitchell((table, round) => (table !== 1 ? "1NN=" : round === 1 ? "1NE=" : "2SN+1"));
const contestants = ["N1", "N2", "N3", "E1", "E2", "E3"].map((id) => {
  return { id, label: id, section: "A", direction: id[0] === "N" ? "NS" : "EW", players: [] };
});
const settings = { method: "matchpoints", rules: "acbl", winners: 2 };
const record = { settings, contestants, lines, movements: [], matches: [], margins: [] };
const snapshot = { record, scored: scoreGame(record) };

test("a scorecard gives scores and roles from the pair's own side", () => {
  expect(scorecardOf(snapshot, "N1")[0]).toMatchObject({
    role: "defended",
    score: -90,
    percent: 0,
  });
  expect(scorecardOf(snapshot, "E1")[0]).toMatchObject({
    role: "declared",
    score: 90,
    percent: 100,
  });
});

test("the place after each round is in the pair's own direction, on its boards so far", () => {
  // The other two North-Souths share 75% on table 1's bottoms and 25% on its tops.
  expect(placesByRound(snapshot, "N1")).toEqual([
    { round: 1, place: 3, of: 3, average: 0 },
    { round: 2, place: 1, of: 3, average: 50 },
    { round: 3, place: 1, of: 3, average: 400 / 6 },
  ]);
});
