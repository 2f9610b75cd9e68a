import { expect, test } from "vitest";
import { useDatabase } from "../support/database";
import { describeSequence, idleActions } from "./report";
import { type Played, playSequence } from "./sequence";

const SEEDS = Array.from({ length: 20 }, (_, at) => at + 1);

const database = useDatabase();
const sequences: Played[] = [];

test.each(SEEDS)("the simulated club stays right through sequence %i", async (seed) => {
  const played = await playSequence(database.db, seed);
  sequences.push(played);
  if (played.failure) expect.fail(describeSequence(played));
});

test("every action took effect in those sequences", () => {
  expect(idleActions(sequences)).toEqual([]);
});
