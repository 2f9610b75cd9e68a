/** A club with a game tonight and made-up members m1, m2, … for each test. */
import { randomUUID } from "node:crypto";
import { beforeEach } from "vitest";
import { checkIn } from "@/lib/club/check-in/check-in";
import { changePlan } from "@/lib/club/games/plans";
import { loadState } from "@/lib/club/games/state";
import { recordMoney } from "@/lib/club/money/payments";
import { publishGame } from "@/lib/club/results/publish";
import { seatPairs } from "@/lib/games/seat-pairs";
import { movementOptions } from "@/lib/movement/options";
import { enter, makeClub, makeGame } from "../../support/club";
import { useDatabase } from "../../support/database";

export function useDesk() {
  const handle = useDatabase();
  const desk = {
    arrive: (ids, extra = {}, gameId = desk.gameId) =>
      checkIn(desk.director, gameId, { players: ids.map((id) => ({ id })), ...extra }),
    async arrivePairs(pairs, gameId = desk.gameId) {
      for (let pair = 1; pair <= pairs; pair++) {
        await desk.arrive([`m${2 * pair - 1}`, `m${2 * pair}`], {}, gameId);
      }
    },
    seat: (pairs, boards, gameId = desk.gameId) =>
      changePlan(desk.director, gameId, "Chose the movement", ({ plan }) =>
        seatPairs(plan, movementOptions({ pairs, boards, winners: 2 })[0], { order: "given" }),
      ),
    /** Three tables of m1 to m12, and the first pair's boards all tops. */
    async playAndPublish() {
      await desk.arrivePairs(6);
      await desk.seat(6, 3);
      for (const { id, table } of (await desk.plan()).seatings) {
        await enter(desk.director, desk.gameId, id, table === 1 ? "4SN=" : "2SN=");
      }
      await publishGame(desk.director, desk.gameId);
    },
    plan: async (gameId = desk.gameId) => (await loadState(desk.db, gameId)).plan,
    record: (kind, fields) => recordMoney(desk.manager, { id: randomUUID(), kind, ...fields }),
    pay: (playerIds, method, extra = {}) =>
      desk.record("entry", { gameId: desk.gameId, playerIds, method, ...extra }),
    deposit: (memberId, amount, extra = {}) =>
      desk.record("deposit", { memberId, amount, method: "cash", ...extra }),
    update: (id, data) => desk.db.member.update({ where: { id }, data }),
    as: (...memberIds) => ({ ...desk.player, actor: { ...desk.player.actor, memberIds } }),
  };
  beforeEach(async () => {
    const { db, pool } = handle;
    Object.assign(desk, { db, pool }, await makeClub(db), { gameId: await makeGame(db) });
    await db.member.createMany({
      data: Array.from({ length: 32 }, (_, at) => ({ id: `m${at + 1}`, name: `Player ${at + 1}` })),
    });
  });
  return desk;
}
