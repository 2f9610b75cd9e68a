/** A phone's pure state, fed by the real use cases. */
import { randomUUID } from "node:crypto";
import { beforeAll, expect, test } from "vitest";
import { callingTables } from "@/lib/club/calls/calling-tables";
import { saveCallEvent } from "@/lib/club/calls/save-event";
import { recordEntry } from "@/lib/club/games/entries";
import { changePlan } from "@/lib/club/games/plans";
import { tableView } from "@/lib/club/room/table-view";
import { entryWrite } from "@/lib/device/entries";
import { explainSent } from "@/lib/device/sent-results";
import { enter, makeClub } from "../../support/club";
import { useDatabase } from "../../support/database";
import { halfPlayed } from "../repairs/half-played";

const database = useDatabase({ keepBetweenTests: true });
let club;
beforeAll(async () => (club = await makeClub(database.db)));

test("a result that crosses a cut is explained, until the cut is undone", async () => {
  const game = await halfPlayed(club.director, { rounds: 4 });
  const phone = club.table(game.id, 1);
  const { sittings, version } = await tableView(phone);
  const [line] = sittings.at(-1).lines;
  const { id, body } = entryWrite("", line, { id: randomUUID(), result: { kind: "passed" } });
  const explained = async () =>
    explainSent(
      { ...body.seen, id, seatingId: line.id, version },
      { view: await tableView(phone), readAt: 1, writes: [] },
    );

  const cut = await game.repair("cut-rounds", { last: "4" });
  expect(await recordEntry(phone, game.id, body)).toMatchObject({ status: "held" });
  expect(await explained()).toMatch(/cut board 9.*gone to the director/);
  await game.undo(cut);
  expect(await explained()).toMatch(/board 9 is held/);
});

test("a phone's traveler names the pairs, but not a hidden member", async () => {
  const game = await halfPlayed(club.director, { rounds: 0 });
  const players = [];
  for (const [name, hidden] of [
    ["Ann Open", false],
    ["Bo Private", true],
  ]) {
    const { id } = await database.db.member.create({ data: { name, hidden } });
    players.push({ memberId: id, name: "" });
  }
  await changePlan(club.director, game.id, "Named a pair", ({ plan }) => ({
    ...plan,
    contestants: plan.contestants.map((each) =>
      each.label === "1NS" ? { ...each, players } : each,
    ),
  }));
  const phone = club.table(game.id, 1);
  const [line] = (await tableView(phone)).sittings[0].lines;
  const { id } = await enter(phone, game.id, line.id, "1NN=");

  const view = await tableView(phone, [id]);
  expect(view.sittings[0].lines[0].traveler).toMatchObject([
    { names: { NS: "Ann Open & Name withheld", EW: "Pair 1EW" } },
  ]);
  expect(JSON.stringify(view)).not.toContain("Private");
});

test("a table is calling until the director answers it", async () => {
  const game = await halfPlayed(club.director, { rounds: 0 });
  const calling = async () => (await callingTables(club.director, game.id)).calls;
  const [id, callId] = [randomUUID(), randomUUID()];
  await saveCallEvent(club.table(game.id, 3), game.id, { id, callId, action: "call" });
  expect(await calling()).toEqual([{ id: callId, table: "Table 3" }]);

  await saveCallEvent(club.director, game.id, {
    id: randomUUID(),
    callId,
    baseId: id,
    action: "withdraw",
  });
  expect(await calling()).toEqual([]);
});
