import fc from "fast-check";
import { expect, test } from "vitest";
import { artificialScore } from "@/lib/bridge/adjustment";
import { joinField } from "@/lib/games/join-field";
import { scoreGame } from "@/lib/games/score-game";
import { seededRandom, shuffled } from "@/lib/movement/random";
import { pairsGame, split, standingsOf, travelerOf, weighted } from "./pairs-game";

const SEEDED = { seed: 78, numRuns: 150 };

const score = fc.constantFrom(-800, -100, -50, 0, 110, 140, 420, 450, 980);
const average = fc.constantFrom("A+", "A", "A-");
const balanced = fc.oneof(
  { arbitrary: score, weight: 4 },
  {
    arbitrary: fc.tuple(score, score).map(([a, b]) => weighted(["1/3", a], ["2/3", b])),
    weight: 1,
  },
);
const anyCell = fc.oneof(
  { arbitrary: balanced, weight: 5 },
  fc.tuple(score, score).map(([ns, ew]) => split(ns, ew)),
  fc.tuple(average, average).map(([ns, ew]) => artificialScore(ns, ew)),
  score.map((each) => [each, { kind: "fouled", group: "B" }]),
  fc.constant(null),
);
const traveler = (cell) => fc.array(cell, { minLength: 2, maxLength: 8 });
const settings = fc.record({
  method: fc.constantFrom("matchpoints", "butler", "cross-imps"),
  rules: fc.constantFrom("acbl", "ebu"),
});

test("the order of entry changes nothing", () => {
  const boards = fc.array(traveler(anyCell), { minLength: 1, maxLength: 14 });
  fc.assert(
    fc.property(boards, settings, fc.nat(), (boards, settings, seed) => {
      const record = pairsGame(boards, { ...settings, rating: "club-championship" });
      const random = seededRandom(seed);
      const lines = shuffled(record.lines, random);
      const contestants = shuffled(record.contestants, random);
      const [before, after] = [record, { ...record, lines, contestants }].map((each) => {
        const { standings, boards } = scoreGame(each);
        return [standings, new Map(boards.flatMap((b) => b.lines.map((line) => [line.id, line])))];
      });
      expect(after).toEqual(before);
    }),
    SEEDED,
  );
});

test("without a split or artificial score, the two sides of a table share the top", () => {
  fc.assert(
    fc.property(traveler(balanced), (board) => {
      const { ns, ew } = travelerOf(pairsGame([board, Array(9).fill(0)]));
      ns.forEach((points, table) => expect(points + ew[table]).toBeCloseTo(16, 9));
    }),
    SEEDED,
  );
});

test("a better score never earns fewer points", () => {
  fc.assert(
    fc.property(traveler(balanced), score, score, settings, (others, a, b, settings) => {
      const [worse, better] = [Math.min(a, b), Math.max(a, b)].map(
        (ours) => travelerOf(pairsGame([[ours, ...others]], settings)).ns[0],
      );
      expect(better).toBeGreaterThanOrEqual(worse);
    }),
    SEEDED,
  );
});

test("two clubs scored as one field get what they would get in one room", () => {
  const boards = fc.array(fc.array(balanced, { minLength: 6, maxLength: 6 }), { minLength: 1 });
  fc.assert(
    fc.property(boards, settings, (boards, settings) => {
      const club = (from) => ({
        club: `Club ${from}`,
        record: pairsGame(
          boards.map((board) => board.slice(from, from + 3)),
          settings,
        ),
      });
      const field = standingsOf(joinField([club(0), club(3)], settings.rules));
      const room = standingsOf(pairsGame(boards, settings));
      expect(field["1-2NS"].points).toBe(room["2NS"].points);
      expect(field["2-3EW"].points).toBe(room["6EW"].points);
    }),
    SEEDED,
  );
});
