/** For servedClub's `prepare`: names one player, enters every board alike, and publishes. */
import { changePlan } from "@/lib/club/games/plans";
import { loadState } from "@/lib/club/games/state";
import { publishGame } from "@/lib/club/results/publish";
import { enter } from "./club";

export const PLAYER = { id: "zelda", name: "Zelda Example" };

export async function publishFlatGame({ db, director, gameId }) {
  await db.member.create({ data: PLAYER });
  await changePlan(director, gameId, "Named a pair", ({ plan }) => {
    const [first, ...others] = plan.contestants;
    const players = [{ memberId: PLAYER.id, name: "" }, { name: "Yves Example" }];
    return { ...plan, contestants: [{ ...first, players }, ...others] };
  });
  for (const { id } of (await loadState(db, gameId)).plan.seatings) {
    await enter(director, gameId, id, "1NN=", { id: `first-${id}` });
  }
  await publishGame(director, gameId, { despiteWarnings: true });
}

/** The body of a correction to board 1, where no one is vulnerable. */
export function correction({ seatings }, nsScore, baseId = undefined) {
  const seatingId = seatings.find(({ board }) => board === 1).id;
  const result = { kind: "score", nsScore };
  return { id: `to-${nsScore}`, seatingId, baseId: baseId ?? `first-${seatingId}`, result };
}
