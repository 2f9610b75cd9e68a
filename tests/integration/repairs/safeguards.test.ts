import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, it } from "vitest";
import { checkIn } from "@/lib/club/check-in/check-in";
import { makeRepair } from "@/lib/club/repairs/make";
import { listRepairs } from "@/lib/club/repairs/preview";
import { undoRepair } from "@/lib/club/repairs/undo";
import { changePlan } from "@/lib/club/games/plans";
import { roomDisplay } from "@/lib/club/room/display";
import { tableView } from "@/lib/club/room/table-view";
import { phoneState } from "@/lib/device/phone";
import { saveCallEvent } from "@/lib/club/calls/save-event";
import { enter, makeClub } from "../../support/club";
import { useDatabase } from "../../support/database";
import { at, halfPlayed, schedule } from "./half-played";

const database = useDatabase({ keepBetweenTests: true });
let club;
beforeAll(async () => (club = await makeClub(database.db)));

const TURNED = { round: "1", table: "2", boards: "all" };
const start = (options = {}) => halfPlayed(club.director, { rounds: 1, ...options });

describe("making a repair", () => {
  it("is for directors", async () => {
    const game = await start({ rounds: 0 });
    const { request } = await game.repair("wrong-direction", TURNED);
    for (const ctx of [club.player, club.visitor, club.table(game.id, 2)]) {
      const refusal = /Only a director|Sign in/;
      await expect(game.preview("wrong-direction", TURNED, ctx)).rejects.toThrow(refusal);
      await expect(makeRepair(ctx, game.id, request)).rejects.toThrow(refusal);
      await expect(undoRepair(ctx, game.id, request)).rejects.toThrow(refusal);
      await expect(listRepairs(ctx, game.id)).rejects.toThrow(refusal);
    }
  });

  it("writes nothing for a preview, and only once for a second tap", async () => {
    const game = await start();
    const before = await game.state();
    await game.preview("wrong-direction", TURNED);
    expect(await game.state()).toEqual(before);
    const { request } = await game.repair("wrong-direction", TURNED);
    await makeRepair(club.director, game.id, request);
    expect((await game.state()).game.version).toBe(before.game.version + 1);
  });

  it("is refused when the game has moved on from the preview", async () => {
    const game = await start();
    const answers = { from: "2" };
    const { preview } = await game.preview("late-pair", answers);
    await game.play(schedule().filter((row) => row.round === 2 && row.board % 2 === 1));
    const request = { ...preview, kind: "late-pair", answers };
    await expect(makeRepair(club.director, game.id, request)).rejects.toThrow("has moved on");
  });

  it("never takes away a board with an open call", async () => {
    const game = await start({ rounds: 0 });
    const seatingId = (await game.state()).plan.seatings.at(-1).id;
    const call = { id: randomUUID(), callId: randomUUID(), action: "call", seatingId };
    await saveCallEvent(club.director, game.id, call);
    expect((await game.preview("cut-rounds")).problem).toMatch(/director call on board/);
  });

  it("does not move a bare score to a board where it is impossible", async () => {
    const game = await start({ rounds: 0 });
    await enter(club.director, game.id, (await game.state()).plan.seatings[0].id, "-420");
    const { problem } = await game.preview("misfiled-result", { belongs: "3" });
    expect(problem).toMatch(/impossible at board 3's vulnerability/);
  });
});

describe("a playing director's preview", () => {
  it("shows no ranking, and no result from a board they have yet to play", async () => {
    const game = await start();
    const shown = (await game.preview("wrong-direction", TURNED)).preview;
    expect(shown.results[0].after).toMatch(/^Board 3, 2EW v 2NS: [+−]\d+$/);

    const { userId } = club.director.actor;
    const data = { gameId: game.id, userId, contestantId: await game.idOf("1NS") };
    await database.db.playingDirector.create({ data });
    for (const [kind, answers] of [
      ["wrong-direction", TURNED],
      ["misfiled-result", { round: "1", table: "1", entered: "1", belongs: "3" }],
      ["wrong-boards", { ...TURNED, played: "1-2", unplayed: "late-play" }],
    ] as const) {
      const { results, steps, standings } = (await game.preview(kind, answers)).preview;
      expect(standings).toBeNull();
      expect(results.length).toBeGreaterThan(0);
      expect(JSON.stringify([results, steps])).not.toMatch(/[+−]\d/);
    }
    const own = await game.preview("wrong-direction", { ...TURNED, table: "1" });
    expect(own.preview.results[0].after).toMatch(/[+−]\d/);
  });
});

describe("undo", () => {
  it("keeps the results and the other repairs that came after", async () => {
    const game = await start();
    const turned = await game.repair("wrong-direction", TURNED);
    await game.play(schedule().filter((row) => row.round === 2));
    await game.repair("cut-rounds");
    await game.undo(turned);
    await game.expectToFinishAs(schedule().filter((row) => row.round < 5));
  });

  it("is refused once the late pair has a result, and changes nothing", async () => {
    const game = await start({ pairs: 9 });
    const late = await game.repair("late-pair", { missed: "averages" });
    await game.play(schedule().filter(at(2, 5)));
    const before = await game.state();
    await expect(game.undo(late)).rejects.toThrow("Clear that result first");
    expect(await game.state()).toEqual(before);
  });

  it("is refused once a late play has been played", async () => {
    const game = await start();
    const late = await game.repair("late-play", { table: "1", boards: "3", unplayed: "late-play" });
    await game.play(schedule().filter(at(2, 1)));
    await expect(game.undo(late)).rejects.toThrow("Board 3 has had a result since");
  });

  it("waits for a later repair that builds on it", async () => {
    const game = await start();
    const late = await game.repair("late-table");
    const cut = await game.repair("cut-rounds");
    await expect(game.undo(late)).rejects.toThrow("Undo that one first");
    await game.undo(cut);
    await game.undo(late);
    expect(await game.rows()).toEqual(schedule());
  });

  it("leaves a late pair checked in once it has been named", async () => {
    const game = await start();
    const late = await game.repair("late-pair");
    const players = [{ id: randomUUID(), visitor: { name: "Ann Example" } }];
    await checkIn(club.director, game.id, { players, seatId: await game.idOf("6NS") });
    await game.undo(late);
    expect(await game.rows()).toEqual(schedule());
    expect((await game.state()).plan.contestants.at(-1).players[0].name).toBe("Ann Example");
  });
});

it("keeps a canceled board canceled once a repair has given the pair that board elsewhere", async () => {
  const game = await start();
  const due = (await game.state()).record.lines.find((line) => at(2, 1)(line) && line.board === 3);
  await enter(club.director, game.id, due.id, "1NN=");
  const facts = { kind: "adjusted-score", form: "not-played", reason: "" };
  const send = (event) =>
    saveCallEvent(club.director, game.id, { id: randomUUID(), callId: due.id + game.id, ...event });
  const ruled = await send({ action: "rule", seatingId: due.id, facts });
  await game.repair("wrong-boards", {
    round: "1",
    table: "1",
    boards: "1",
    played: "3",
    unplayed: "not-played",
    deprived: "none",
  });

  const twice = "Pair 1NS has board 3 at another table";
  await expect(send({ action: "withdraw", baseId: ruled.id })).rejects.toThrow(twice);
  const averages = { ...facts, form: "artificial", nsAverage: "A", ewAverage: "A" };
  await expect(
    send({ action: "rule", seatingId: due.id, facts: averages, callId: randomUUID() }),
  ).rejects.toThrow(twice);
  await expect(
    enter(club.director, game.id, due.id, "1NN+1", { rulings: "withdraw" }),
  ).rejects.toThrow(twice);
});

it("does not undo a substitution once the player who left is in another pair", async () => {
  const game = await start();
  const visitor = (id) => ({ id, visitor: { name: `Visitor ${id}` } });
  const pair = await checkIn(club.director, game.id, { players: ["ann", "bob"].map(visitor) });
  const answers = {
    player: `${pair}:0`,
    substitute: "new",
    name: "Cy Example",
    credit: "substitute",
  };
  const repair = await game.repair("substitute", answers);
  await checkIn(club.director, game.id, { players: ["ann", "dee"].map(visitor) });
  await expect(game.undo(repair)).rejects.toThrow("has since joined another pair");
});

it("keeps the wall in the next round when the only table heard from has no more rounds", async () => {
  const game = await start({ rounds: 0 });
  await game.play(schedule().filter(at(1, 5)));
  await changePlan(club.director, game.id, "Took a table away", ({ plan }) => ({
    ...plan,
    seatings: plan.seatings.filter(({ table, round }) => table !== 5 || round === 1),
  }));
  expect((await roomDisplay(club.visitor, game.id)).round).toBe(2);
});

it("cuts a board lost to a clash, even after its averages were withdrawn", async () => {
  const game = await start();
  const answers = { round: "1", table: "1", boards: "1", played: "9", unplayed: "shared" };
  await game.repair("wrong-boards", answers);
  const lostInRoundFive = async () =>
    (await game.state()).record.lines.filter(({ lostIn = {} }) =>
      Object.values(lostIn).includes(5),
    );
  const [lost] = await lostInRoundFive();
  const { id: callId, ruling } = (await game.state()).calls.find(
    (call) => call.seatingId === lost.id,
  );
  await saveCallEvent(club.director, game.id, {
    id: randomUUID(),
    callId,
    baseId: ruling.id,
    action: "withdraw",
  });
  await game.repair("cut-rounds", { last: "4" });
  expect(await lostInRoundFive()).toEqual([]);
});

it("keeps a table in its round while one of its two sittings there has a board left", async () => {
  const game = await start({ rounds: 0 });
  const [first, second] = (await game.state()).plan.seatings.filter(at(1, 1));
  const ew = await game.idOf("2EW");
  await changePlan(club.director, game.id, "Changed a pair", ({ plan }) => ({
    ...plan,
    seatings: plan.seatings.map((each) => (each.id === first.id ? { ...each, ew } : each)),
  }));
  await enter(club.director, game.id, second.id, "1NN=");
  const { sitting } = phoneState(await tableView(club.table(game.id, 1)));
  expect(sitting).toMatchObject({ round: 1, lines: [{ board: 1 }] });
});
