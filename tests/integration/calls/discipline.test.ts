import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { wizardSetup } from "@/lib/calls/desk";
import { needsPair, pairChoices } from "@/lib/calls/pairs";
import { callDesk } from "@/lib/club/calls/desk";
import { gameResults } from "@/lib/club/results/results";
import { useDatabase } from "@/tests/support/database";
import { CONDUCT, playedBoard } from "./game";

const database = useDatabase();

async function standings(game, pairs, ctx = game.director) {
  const { scored } = await gameResults(ctx, game.gameId);
  return pairs.map((pair) => scored.standings.find(({ contestant }) => contestant === pair));
}

test("a disqualified pair loses its place in a published game, until the ruling is withdrawn", async () => {
  const game = await playedBoard(database.db);
  // North-South scored +420, +170 and −50.
  const pairs = [...game.others, game.line].map(({ ns }) => ns);
  await game.publish();
  const before = await standings(game, pairs, game.visitor);
  const facts = { ...CONDUCT, action: "disqualify", approved: true };
  const ruled = await game.rule(facts, { seatingId: game.others[0].id });

  const after = await standings(game, pairs, game.visitor);
  expect(after[0]).toMatchObject({ place: null, unranked: "disqualified", ranks: [] });
  expect(after.map(({ percent }) => percent)).toEqual([100, 50, 0]);
  expect(after[1].place).toBe(before[1].place - 1);
  expect(JSON.stringify(await gameResults(game.visitor, game.gameId))).not.toMatch(/Shouted|74A/);

  await game.next(game.director, ruled, { action: "withdraw" });
  expect(await standings(game, pairs, game.visitor)).toEqual(before);
});

test("a penalty that begins from a pair is charged to that pair", async () => {
  const game = await playedBoard(database.db);
  const desk = await callDesk(game.director, game.gameId);
  expect(needsPair(wizardSetup(desk, randomUUID(), null), "procedural-penalty")).toBe(true);
  const { seatingId, side } = pairChoices(desk.record).find(
    (choice) => choice.seatingId === game.line.id && choice.side === "EW",
  );
  const penalty = { size: "points", points: 1 };
  const facts = { kind: "procedural-penalty", about: side, offense: "late", penalty };
  await game.rule(facts, { seatingId });
  const charged = await standings(game, [game.line.ns, game.line.ew]);
  expect(charged.map(({ penalty }) => penalty)).toEqual([0, 1]);
});
