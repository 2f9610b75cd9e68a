import { expect, test } from "vitest";
import { forecast } from "@/lib/club/money/forecast";
import { setMoneyTracked } from "@/lib/club/money/settings";
import { STARTING_RATES } from "@/lib/money/game-costs";
import { likelyMargin } from "@/lib/money/likely-margin";
import { makeClub, startGame } from "../../support/club";
import { useDatabase } from "../../support/database";

const database = useDatabase();

test("a charity game of 8 tables at $11 owes the ACBL $1.25 and $6.35 a table", () => {
  const game = { tables: 8, fee: 1100, kindId: "acbl-wide-charity" };
  expect(likelyMargin(game, { ...STARTING_RATES, usualCosts: 30_000 })).toEqual({
    takings: 35_200,
    acblFees: 6080,
    usualCosts: 30_000,
    margin: -880,
  });
});

test("a game is expected to be the size of its format's recent ones", async () => {
  const { manager } = await makeClub(database.db);
  await startGame(manager, { pairs: 6, date: "2026-10-19" });
  await startGame(manager, { pairs: 10, boards: 10, date: "2026-10-26" });
  await startGame(manager, { pairs: 14, boards: 14, date: "2025-10-27" });
  await startGame(manager, { pairs: 6, formatId: "in-pairs" });
  expect((await forecast(manager)).usualTables).toEqual({ "open-pairs": 4, "in-pairs": 3 });
  await setMoneyTracked(manager, { tracked: false });
  expect(await forecast(manager)).toBeNull();
});
