import { expect, test } from "vitest";
import { boardVisibility } from "@/lib/games/visibility";
import { mitchell } from "../../support/lines";

const IN_PLAY = { over: false, dealsInPlayElsewhere: false, latePlaysPending: true };
const OVER = { ...IN_PLAY, over: true };
const seen = (lines, viewer, secrecy) =>
  [1, 2, 3, 4, 5, 6].filter(boardVisibility(lines, viewer, secrecy));
const pairs = (...ids) => ({ kind: "contestants", ids });
const afterRoundOne = mitchell((_, round) => (round === 1 ? "1NN=" : ""));
const complete = mitchell(() => "1NN=");

test("the public sees no board during play, even one that every table has played", () => {
  expect(seen(complete, { kind: "public" }, IN_PLAY)).toEqual([]);
  expect(seen(complete, { kind: "public" }, OVER)).toEqual([1, 2, 3, 4, 5, 6]);
});

test("a table sees a board only when both its pairs have played it", () => {
  expect(seen(afterRoundOne, pairs("N1", "E1"), IN_PLAY)).toEqual([1, 2]);
  expect(seen(afterRoundOne, pairs("N1", "E3"), IN_PLAY)).toEqual([]);
});

test("a late play keeps its board hidden after the game", () => {
  const lines = mitchell((table, round, nth) =>
    table === 1 && round === 1 && nth === 2 ? "late" : "1NN=",
  );
  expect(seen(lines, { kind: "public" }, OVER)).toEqual([1, 3, 4, 5, 6]);
  expect(seen(lines, pairs("N1"), OVER)).not.toContain(2);
  expect(seen(lines, pairs("N2"), OVER)).toContain(2);
});

test("another game on the same deals keeps every board hidden", () => {
  expect(seen(complete, { kind: "public" }, { ...OVER, dealsInPlayElsewhere: true })).toEqual([]);
});
