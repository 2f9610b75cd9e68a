import { expect, test } from "vitest";
import {
  changePlayer,
  changeSeat,
  checkIn,
  checkOut,
  correctVisitor,
} from "@/lib/club/check-in/check-in";
import { checkInDesk } from "@/lib/club/check-in/desk";
import { deskPeople } from "@/lib/club/check-in/people";
import { loadState } from "@/lib/club/games/state";
import { setMoneyTracked } from "@/lib/club/money/settings";
import { previewRepair } from "@/lib/club/repairs/preview";
import { cancelGame, editGame, reinstateGame } from "@/lib/club/schedule/games";
import { makeGame } from "../../support/club";
import { useDesk } from "./desk";

const desk = useDesk();
const field = async (gameId) =>
  (await desk.plan(gameId)).contestants.map(({ label, players }) =>
    [label, ...players.map((p) => p.memberId)].join(" "),
  );

test("pairs are numbered as they come, and close up when one leaves", async () => {
  const contestantId = await desk.arrive(["m1", "m2"]);
  await desk.arrive(["m3", "m4"]);
  expect(await field()).toEqual(["1 m1 m2", "2 m3 m4"]);
  await checkOut(desk.director, desk.gameId, { contestantId });
  expect(await field()).toEqual(["1 m3 m4"]);
});

test("a double tap checks a pair in once and adds its visitor once", async () => {
  const players = [
    { id: "m1" },
    { id: "new", visitor: { name: "Vi Sitor", acblNumber: "J000004" } },
  ];
  await Promise.all([1, 2].map(() => checkIn(desk.director, desk.gameId, { players })));
  expect(await field()).toEqual(["1 m1 new"]);
  expect(await desk.db.member.findMany({ where: { visitor: true } })).toMatchObject([
    { acblNumber: "1000004", lifeMaster: true },
  ]);
});

test("no one sits in two pairs, and a refused pair leaves no visitor behind", async () => {
  await desk.arrive(["m1", "m2"]);
  const players = [{ id: "new", visitor: { name: "Vi Sitor" } }, { id: "m2" }];
  await expect(checkIn(desk.director, desk.gameId, { players })).rejects.toThrow(
    "Player 2 is already in Pair 1",
  );
  await expect(desk.arrive(["m3", "m3"])).rejects.toThrow("named twice");
  await expect(desk.arrive(["m3", "m4", "m5"])).rejects.toThrow("A pair has two");
  expect(await desk.db.member.count({ where: { visitor: true } })).toBe(0);
});

test("after the movement, unnamed pairs take names and a stationary player gets North-South", async () => {
  await desk.seat(6, 6);
  const { seatings } = await desk.plan();
  await desk.update("m3", { stationary: true });
  await desk.arrive(["m1", "m2"]);
  const seatId = await desk.arrive(["m3", "m4"]);
  expect(await field()).toEqual(expect.arrayContaining(["1EW m1 m2", "1NS m3 m4"]));
  expect((await desk.plan()).seatings).toEqual(seatings);
  await expect(desk.arrive(["m5", "m6"], { seatId })).rejects.toThrow("named by someone else");
});

test("a stationary pair named at a number that moves is flagged", async () => {
  await desk.seat(6, 6);
  await desk.update("m1", { stationary: true });
  const seatId = (await desk.plan()).contestants.find(({ label }) => label === "2EW").id;
  await desk.arrive(["m1", "m2"], { seatId });
  const { seats } = await checkInDesk(desk.director, desk.gameId);
  expect(seats.filter(({ misplaced }) => misplaced).map(({ id }) => id)).toEqual([seatId]);
});

test("a late pair waits with no seat, and can leave again", async () => {
  await desk.arrivePairs(6);
  await desk.seat(6, 6);
  const contestantId = await desk.arrive(["m13", "m14"]);
  const { seats } = await checkInDesk(desk.director, desk.gameId);
  expect(seats.filter(({ late }) => late).map(({ id }) => id)).toEqual([contestantId]);
  await checkOut(desk.director, desk.gameId, { contestantId });
  expect(await field()).toHaveLength(6);
});

test("changing or swapping names in a published game moves the placing and no result", async () => {
  await desk.playAndPublish();
  const { record } = await loadState(desk.db, desk.gameId);
  const [first, second] = record.contestants;
  await changePlayer(desk.director, desk.gameId, {
    contestantId: first.id,
    position: 1,
    player: { id: "m20" },
  });
  const percentOf = async (memberId) =>
    (await desk.db.placing.findFirst({ where: { memberId } }))?.percent;
  expect([await percentOf("m20"), await percentOf("m2")]).toEqual([100, undefined]);
  await changeSeat(desk.director, desk.gameId, { contestantId: first.id, swapWith: second.id });
  expect(await percentOf("m3")).toBe(100);
  expect((await loadState(desk.db, desk.gameId)).record.lines).toEqual(record.lines);
});

test("a team has up to six players and a name", async () => {
  const gameId = await makeGame(desk.db, { formatId: "swiss-teams" });
  const contestantId = await desk.arrive(
    ["m1", "m2", "m3", "m4", "m5"],
    { teamName: "Aces" },
    gameId,
  );
  const add = (position, id) =>
    changePlayer(desk.director, gameId, { contestantId, position, player: { id } });
  await add(5, "m6");
  await expect(add(6, "m7")).rejects.toThrow("at most six");
  expect(await field(gameId)).toEqual(["1 m1 m2 m3 m4 m5 m6"]);
  expect((await desk.plan(gameId)).contestants[0].teamName).toBe("Aces");
});

test("the desk warns of a player over the limit or outside the ACBL, and seats them anyway", async () => {
  const gameId = await makeGame(desk.db, { formatId: "in-pairs", kindId: "membership" });
  await desk.update("m1", { masterpoints: 450, acblNumber: "1000004" });
  await desk.update("m2", { masterpoints: 20, acblNumber: "2000008", acblLapsed: true });
  await desk.arrive(["m1", "m2"], {}, gameId);
  const [{ players }] = (await checkInDesk(desk.director, gameId)).seats;
  expect(players.map(({ warnings }) => warnings)).toEqual([
    [expect.stringContaining("450 masterpoints")],
    [expect.stringContaining("not an ACBL member")],
  ]);
});

test("past partners are offered, and a booking is expected until it arrives", async () => {
  await desk.playAndPublish();
  const gameId = await makeGame(desk.db, { date: "2026-11-09" });
  expect(
    (await deskPeople(desk.director, gameId)).find(({ id }) => id === "m3").partnerIds,
  ).toEqual(["m4"]);
  const booking = { gameId, party: "p", status: "booked", createdAt: desk.director.now };
  await desk.db.booking.createMany({
    data: ["m1", "m9"].map((memberId) => ({ ...booking, memberId })),
  });
  const expected = async () => (await checkInDesk(desk.director, gameId)).expected;
  expect(await expected()).toMatchObject([{ players: [{ id: "m1" }, { id: "m9" }] }]);
  await desk.arrive(["m1", "m9"], {}, gameId);
  expect(await expected()).toEqual([]);
});

test("a club that keeps no money here is offered no payments", async () => {
  expect((await checkInDesk(desk.director, desk.gameId)).money).toBe(true);
  await setMoneyTracked(desk.manager, { tracked: false });
  expect((await checkInDesk(desk.director, desk.gameId)).money).toBe(false);
});

test("a director may correct a visitor but not a member, and a player may do nothing", async () => {
  await desk.update("m2", { visitor: true });
  await desk.arrive(["m1", "m2"]);
  const correct = (memberId) =>
    correctVisitor(desk.director, desk.gameId, {
      memberId,
      name: "Vi Sitor",
      masterpoints: "12.5",
    });
  await correct("m2");
  expect((await desk.plan()).contestants[0].players[1]).toMatchObject({
    name: "Vi Sitor",
    masterpoints: 12.5,
  });
  await expect(correct("m1")).rejects.toMatchObject({ code: "forbidden" });
  for (const use of [checkIn, checkInDesk, deskPeople]) {
    await expect(use(desk.player, desk.gameId, {})).rejects.toMatchObject({ code: "forbidden" });
  }
});

test("nobody gets into two games at one time, at the desk or by a repair", async () => {
  const other = await makeGame(desk.db, { title: "Newcomers", time: "18:30" });
  const contestantId = await desk.arrive(["m19", "m20"], {}, other);
  await desk.arrivePairs(6);
  await desk.seat(6, 6);
  const pair = (await desk.plan()).contestants[0].id;
  const refusal = "Player 20 is already in Newcomers at 6:30 pm.";
  await expect(desk.arrive(["m21", "m20"])).rejects.toThrow(refusal);
  const change = { contestantId: pair, position: 0, player: { id: "m20" } };
  await expect(changePlayer(desk.director, desk.gameId, change)).rejects.toThrow(refusal);
  const answers = { player: `${pair}:0`, substitute: "m20", credit: "both" };
  const { problem } = await previewRepair(desk.director, desk.gameId, "substitute", answers);
  expect(problem).toContain(refusal);

  await checkOut(desk.director, other, { contestantId });
  await changePlayer(desk.director, desk.gameId, change);
  const afternoon = await makeGame(desk.db, { time: "15:00" });
  await desk.arrive(["m20", "m2"], {}, afternoon);
  expect(await field(afternoon)).toEqual(["1 m20 m2"]);
});

test("nor by moving a game, or putting one back on", async () => {
  const { manager, db } = desk;
  const fields = { date: "2026-11-02", time: "13:00", title: "Matinee", formatId: "open-pairs" };
  const gameId = await makeGame(db, fields);
  await desk.arrive(["m1", "m2"], {}, gameId);
  await desk.arrive(["m2", "m3"]);
  await expect(editGame(manager, { ...fields, gameId, time: "18:00" })).rejects.toMatchObject({
    message: expect.stringContaining("Player 2 is already in Open Pairs at 6:20 pm."),
    field: "time",
  });
  await editGame(manager, { ...fields, gameId, time: "14:00" });

  await cancelGame(manager, { gameId, reason: "Snow" });
  await desk.arrive(["m1", "m4"], {}, await makeGame(db, { title: "Stand-in", time: "14:00" }));
  await expect(reinstateGame(manager, { gameId })).rejects.toThrow(
    "Player 1 is already in Stand-in",
  );
});

test("of two desks that take one pair at once, only one succeeds", async () => {
  const games = [desk.gameId, await makeGame(desk.db)];
  const tries = await Promise.allSettled(games.map((id) => desk.arrive(["m1", "m2"], {}, id)));
  expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
});

test("two desks' changes to one visitor, or to one seat, both stand", async () => {
  const { director, gameId } = desk;
  await desk.update("m1", { visitor: true });
  const contestantId = await desk.arrive(["m1", "m2"]);
  const [seat] = (await checkInDesk(director, gameId)).seats;
  const visitor = { memberId: "m1", name: "Player 1", base: seat.players[0].member.base };
  await correctVisitor(director, gameId, { ...visitor, masterpoints: "12" });
  await correctVisitor(director, gameId, { ...visitor, name: "Al Ace" });
  await changeSeat(director, gameId, { contestantId, base: seat.base, stationary: true });
  await changeSeat(director, gameId, { contestantId, base: seat.base, teamName: "Owls" });
  expect((await desk.plan()).contestants).toMatchObject([
    { stationary: true, teamName: "Owls", players: [{ name: "Al Ace", masterpoints: 12 }, {}] },
  ]);
});
