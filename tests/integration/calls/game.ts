/** A three-table game with board 1 entered everywhere, and short ways to send a call's steps. */
import { randomUUID } from "node:crypto";
import { changePlan } from "@/lib/club/games/plans";
import { loadState } from "@/lib/club/games/state";
import { publishGame } from "@/lib/club/results/publish";
import { gameResults } from "@/lib/club/results/results";
import { saveCallEvent } from "@/lib/club/calls/save-event";
import { currentEntries } from "@/lib/games/entries";
import { enter, makeClub, startGame } from "@/tests/support/club";

/** West ruffs trick nine, and the defense wins again: two tricks under Law 64A1. */
export const REVOKE = {
  kind: "revoke",
  contract: "4S",
  declarer: "S",
  tricks: 9,
  ended: "play",
  revokes: [{ offender: "W", unusual: [], trick: 9, wonBy: "W", laterTricks: 2 }],
  tricksWithoutRevoke: 10,
};

export const AVERAGES = {
  kind: "adjusted-score",
  form: "artificial",
  reason: "",
  nsAverage: "A+",
  ewAverage: "A-",
};

export const CONDUCT = {
  kind: "conduct",
  player: "N",
  breach: "rude",
  note: "Shouted at partner.",
  action: "warning",
};

/** Board 1 is −50, +420 and +170 to North-South. The player sat North-South at the first. */
export async function playedBoard(db) {
  const club = await makeClub(db);
  const { director } = club;
  const gameId = await startGame(director);
  const state = () => loadState(db, gameId);
  const { lines } = (await state()).record;
  const [line, ...others] = lines.filter(({ board }) => board === 1);
  for (const [index, typed] of ["4SS-1", "4SS=", "3SS+1"].entries()) {
    await enter(director, gameId, [line, ...others][index].id, typed);
  }
  const member = await db.member.create({
    data: { name: "Pat Example", email: "pat@example.org", userId: club.player.actor.userId },
  });
  await changePlan(director, gameId, "Named a pair", ({ plan }) => ({
    ...plan,
    contestants: plan.contestants.map((pair) =>
      pair.id === line.ns ? { ...pair, players: [{ memberId: member.id, name: "" }] } : pair,
    ),
  }));

  const send = (ctx, step) =>
    saveCallEvent(ctx, gameId, { id: randomUUID(), callId: randomUUID(), ...step });
  return {
    ...club,
    stranger: club.player,
    player: { ...club.player, actor: { ...club.player.actor, memberIds: [member.id] } },
    member,
    gameId,
    line,
    others,
    state,
    send,
    unplayed: lines.find(({ board, table }) => board === 2 && table === line.table),
    rule: (facts, extra = {}) =>
      send(director, { action: "rule", seatingId: line.id, facts, ...extra }),
    next: (ctx, { id, callId }, step) => send(ctx, { callId, baseId: id, ...step }),
    entryId: async () => currentEntries((await state()).entries).get(line.id).id,
    publish: () => publishGame(director, gameId, { despiteWarnings: true }),
    scored: async (id = line.id) =>
      (await gameResults(director, gameId)).scored.boards
        .flatMap((board) => board.lines)
        .find((each) => each.id === id),
  };
}
