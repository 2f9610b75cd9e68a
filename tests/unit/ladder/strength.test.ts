import { expect, test } from "vitest";
import { seededRandom, shuffled } from "@/lib/movement/random";
import { strengths } from "@/lib/ladder/strength";

const pair = (names, percent) => ({ players: [...names], percent });

test("one game moves a rating only part of the way", () => {
  // Minimizing 2(10 - s)^2 + 1.5 * 4s^2 gives s = 2.5.
  const rated = strengths([[pair("ab", 60), pair("cd", 40)]]);
  expect(["a", "b", "c", "d"].map((id) => rated.get(id).toFixed(6))).toEqual([
    "52.500000",
    "52.500000",
    "47.500000",
    "47.500000",
  ]);
});

test("the same score counts for more in a stronger field", () => {
  const strongBeatWeak = Array(10).fill([pair("ab", 60), pair("cd", 40)]);
  const rated = strengths([
    ...strongBeatWeak,
    [pair("wx", 50), pair("ab", 50)],
    [pair("yz", 50), pair("cd", 50)],
  ]);
  expect(rated.get("w")).toBeGreaterThan(51);
  expect(rated.get("y")).toBeLessThan(49);
});

test("with changing partners and fields, it finds the strengths that made the results", () => {
  const random = seededRandom(7);
  const truth = new Map(Array.from({ length: 21 }, (_, at) => [`p${at}`, 40 + at]));
  const fields = Array.from({ length: 600 }, () => {
    const present = shuffled([...truth.keys()], random).slice(0, 12);
    const mean = present.reduce((sum, id) => sum + truth.get(id), 0) / 12;
    return Array.from({ length: 6 }, (_, at) => {
      const players = present.slice(2 * at, 2 * at + 2);
      return { players, percent: 50 + (truth.get(players[0]) + truth.get(players[1])) / 2 - mean };
    });
  });
  for (const [id, rating] of strengths(fields))
    expect(Math.abs(rating - truth.get(id))).toBeLessThan(0.5);
});
