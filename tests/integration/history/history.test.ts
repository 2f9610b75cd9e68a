import { beforeEach, expect, test } from "vitest";
import { changePlan } from "@/lib/club/games/plans";
import { loadState } from "@/lib/club/games/state";
import { playerHistory } from "@/lib/club/history/player";
import { findPlayers } from "@/lib/club/history/public-players";
import { race } from "@/lib/club/history/races";
import { archivedGames } from "@/lib/club/results/archive";
import { publishGame } from "@/lib/club/results/publish";
import { enter, makeClub, startGame } from "../../support/club";
import { useDatabase } from "../../support/database";

const database = useDatabase();
let club;

/** Pair 1NS has `tops` tops and an average on each other of its six boards. */
async function play(date, memberIds, tops, award) {
  const gameId = await startGame(club.director, { date });
  await changePlan(club.director, gameId, "Named", ({ plan }) => {
    const own = {
      players: memberIds.map((memberId) => ({ memberId, name: "" })),
      officialAward: { amount: award, color: "black" },
    };
    return {
      ...plan,
      contestants: plan.contestants.map((each) =>
        each.label === "1NS" ? { ...each, ...own } : each,
      ),
    };
  });
  for (const { id, table, board } of (await loadState(database.db, gameId)).plan.seatings) {
    await enter(club.director, gameId, id, table === 1 && board <= tops ? "1NN+1" : "1NN=");
  }
  await publishGame(club.director, gameId);
}

beforeEach(async () => {
  club = await makeClub(database.db);
  const names = { ann: "Ann Example", bo: "Bo Sample", cy: "Cy Madeup", absent: "Di Absent" };
  await database.db.member.createMany({
    data: Object.entries(names).map(([id, name]) => ({ id, name })),
  });
  await play("2025-12-01", ["ann", "bo"], 6, 0.3);
  await play("2026-01-05", ["ann", "cy"], 3, 0.25);
});

const rows = async (asked) =>
  (await race(club.visitor, asked)).rows.map(({ place, player, value }) => [
    place,
    player.name,
    value,
  ]);

test("a player's page and the races add up the games of the period", async () => {
  const { total, partners, months } = await playerHistory(club.visitor, "ann");
  expect(total).toEqual({ games: 2, average: 87.5, masterpoints: 0.55 });
  expect(partners.map(({ player, average }) => [player.name, average])).toEqual([
    ["Bo Sample", 100],
    ["Cy Madeup", 75],
  ]);
  expect(months.map(({ month }) => month)).toEqual(["2025-12", "2026-01"]);

  expect(await rows({})).toEqual([
    [1, "Ann Example", 0.25],
    [1, "Cy Madeup", 0.25],
  ]);
  expect(await rows({ from: "2025-01-01" })).toEqual([
    [1, "Ann Example", 0.55],
    [2, "Bo Sample", 0.3],
    [3, "Cy Madeup", 0.25],
  ]);
  expect(await rows({ race: "average", from: "2025-01-01" })).toEqual([[1, "Ann Example", 87.5]]);
  expect(await rows({ race: "strength" })).toEqual([]);
});

test("a merged duplicate's games count for the member who was kept", async () => {
  await database.db.member.update({ where: { id: "cy" }, data: { mergedIntoId: "bo" } });
  expect(await playerHistory(club.visitor, "cy")).toMatchObject({
    name: "Bo Sample",
    total: { games: 2 },
  });
  expect((await playerHistory(club.visitor, "ann")).partners).toMatchObject([{ games: 2 }]);
  expect((await archivedGames(club.visitor, { q: "sample" })).games).toHaveLength(2);
});

test("a hidden name, or a member who never played, is in no list, search or page", async () => {
  await database.db.member.update({ where: { id: "cy" }, data: { hidden: true } });
  expect((await findPlayers(club.visitor, "")).map(({ id }) => id)).toEqual(["ann", "bo"]);
  expect((await archivedGames(club.visitor, { q: "madeup" })).games).toEqual([]);
  const shown = [
    await race(club.visitor, {}),
    await playerHistory(club.visitor, "ann"),
    await archivedGames(club.visitor, {}),
  ];
  expect(JSON.stringify(shown)).not.toMatch(/Madeup|"cy"/);
  for (const id of ["cy", "absent"])
    await expect(playerHistory(club.visitor, id)).rejects.toThrow(/no such player/);

  const self = { ...club.player, actor: { ...club.player.actor, memberIds: ["cy"] } };
  expect((await playerHistory(self, "cy")).total.games).toBe(1);
});
