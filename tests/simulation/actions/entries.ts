/** Table results: from phones, corrected by the director, sent twice, and held. */
import { isDeepStrictEqual } from "node:util";
import { showResult, type TableResult } from "@/lib/bridge/result";
import { recordEntry, settleHeldEntry } from "@/lib/club/games/entries";
import { type Club, phoneAt } from "../model/club";
import {
  callsOn,
  nameSeating,
  scoreCallsOn,
  type Seating,
  seatingOf,
  wasPlayed,
} from "../model/game";
import { tablesInPlay } from "../model/room";
import { mustEqual } from "../rules";
import { type Action, SCORED_TWICE, type Step } from "../step";
import { madeUpResult } from "./made-up";

const ENTRY_RULE = "An entry is accepted, or held, as its base and the game's state say";

/** The entry that a screen opened now would name as its base. */
export async function currentEntryId(
  { db, game }: Club,
  seatingId: string,
): Promise<string | null> {
  const entry = await db.entry.findFirst({
    where: { gameId: game.id, seatingId, status: "accepted" },
    orderBy: { sequence: "desc" },
    select: { id: true },
  });
  return entry?.id ?? null;
}

export function withdrawScoreCalls({ game }: Club, seatingId: string): void {
  for (const call of scoreCallsOn(game, seatingId)) call.status = "withdrawn";
}

/** First results. Once the game is published only the director's are taken. */
export function enterBoards(club: Club, seatings: Seating[]): Step | null {
  const { dice, game } = club;
  if (seatings.length === 0) return null;
  const plays = seatings.map((seating) => ({
    seating,
    entry: {
      id: dice.id("entry"),
      seatingId: seating.id,
      result: madeUpResult(dice, seating.board),
    },
    times: dice.chance(0.04) ? 2 : 1,
  }));
  return {
    says: plays
      .map(({ seating, entry }) => `${nameSeating(game, seating)}: ${showResult(entry.result)}`)
      .join("; "),
    touches: ["scores", "room"],
    uses: seatings.map(({ id }) => id),
    async send() {
      for (const { seating, entry, times } of plays) {
        const ctx =
          game.status === "published" || !seating.table ? club.director : phoneAt(club, seating);
        for (let sent = 0; sent < times; sent++) {
          mustEqual(ENTRY_RULE, (await recordEntry(ctx, game.id, entry)).status, "accepted");
        }
      }
    },
    note() {
      for (const { entry } of plays) game.results[entry.seatingId] = entry.result;
    },
  };
}

export const playBoards: Action = {
  name: "a table enters results",
  weight: 10,
  plan(club) {
    const toPlay = club.dice.pick(tablesInPlay(club.game))?.toPlay ?? [];
    return enterBoards(club, toPlay.slice(0, club.dice.between(1, 2)));
  },
};

export const playRound: Action = {
  name: "the room finishes a round",
  weight: 6,
  plan: (club) =>
    enterBoards(
      club,
      tablesInPlay(club.game).flatMap(({ toPlay }) => toPlay),
    ),
};

const playLate: Action = {
  name: "play a late board",
  weight: 3,
  plan(club) {
    const { game } = club;
    const round = tablesInPlay(game)[0]?.latest ?? Infinity;
    const late = game.seatings.filter(
      (each) =>
        game.results[each.id]?.kind === "late-play" &&
        scoreCallsOn(game, each.id).length === 0 &&
        (each.round ?? 0) <= round,
    );
    return enterBoards(club, late.slice(0, 1));
  },
};

/** Under a revoke that is kept, only the count of tricks is put right. */
function correctionOf({ dice, game }: Club, seating: Seating, keep: boolean): TableResult | null {
  const old = game.results[seating.id];
  const revoked = keep && callsOn(game, seating.id).some(({ effect }) => effect.kind === "revoke");
  const result =
    revoked && old?.kind === "played"
      ? { ...old, tricks: dice.between(6, 10) }
      : madeUpResult(dice, seating.board);
  return isDeepStrictEqual(result, old) ? null : result;
}

export const correctResult: Action = {
  name: "correct a result",
  weight: 2,
  theme: "rulings",
  plan(club) {
    const { dice, game } = club;
    const played = game.seatings.filter((seating) => wasPlayed(game, seating));
    const ruled = played.filter(({ id }) => scoreCallsOn(game, id).length > 0);
    const seating = dice.pick(ruled.length > 0 && dice.chance(0.6) ? ruled : played);
    const keep = dice.chance(0.7);
    const result = seating && correctionOf(club, seating, keep);
    if (!seating || !result) return null;
    const entry = {
      id: dice.id("entry"),
      seatingId: seating.id,
      result,
      rulings: keep ? "keep" : "withdraw",
    };
    return {
      says: `${nameSeating(game, seating)} is corrected to ${showResult(result)} (${entry.rulings} rulings)`,
      touches: ruled.includes(seating) ? ["scores", "rulings", "room"] : ["scores"],
      uses: [seating.id],
      mayRefuse: SCORED_TWICE,
      async send() {
        const baseId = await currentEntryId(club, seating.id);
        mustEqual(
          ENTRY_RULE,
          (await recordEntry(club.director, game.id, { ...entry, baseId })).status,
          "accepted",
        );
      },
      note() {
        game.results[seating.id] = result;
        if (!keep) withdrawScoreCalls(club, seating.id);
      },
    };
  },
};

const clearResult: Action = {
  name: "clear a result",
  weight: 0.6,
  plan(club) {
    const { dice, game } = club;
    const seating = dice.pick(game.seatings.filter((each) => wasPlayed(game, each)));
    if (!seating) return null;
    const entry = {
      id: dice.id("entry"),
      seatingId: seating.id,
      result: null,
      rulings: "withdraw",
    };
    return {
      says: `${nameSeating(game, seating)} is cleared`,
      touches: ["scores", "rulings", "room"],
      mayRefuse: SCORED_TWICE,
      send: async () =>
        recordEntry(club.director, game.id, {
          ...entry,
          baseId: await currentEntryId(club, seating.id),
        }),
      note() {
        delete game.results[seating.id];
        withdrawScoreCalls(club, seating.id);
      },
    };
  },
};

const sendStale: Action = {
  name: "a phone sends a stale result",
  weight: 1,
  plan(club) {
    const { dice, game } = club;
    const seating = dice.pick(game.seatings.filter((each) => each.table && wasPlayed(game, each)));
    const result = seating && correctionOf(club, seating, false);
    if (!seating || !result) return null;
    const entry = { id: dice.id("entry"), seatingId: seating.id, result };
    return {
      says: `A phone that was offline sends ${showResult(result)} for ${nameSeating(game, seating)}`,
      touches: ["scores", "room"],
      send: async () =>
        mustEqual(
          ENTRY_RULE,
          (await recordEntry(phoneAt(club, seating), game.id, entry)).status,
          "held",
        ),
      note: () => game.held.push(entry),
    };
  },
};

const settleHeld: Action = {
  name: "settle a held result",
  weight: 4,
  plan(club) {
    const { dice, game } = club;
    const held = dice.pick(game.held);
    if (!held) return null;
    const seating = seatingOf(game, held.seatingId);
    const decision = dice.chance(0.5) ? "accept" : "dismiss";
    return {
      says: `The held result for ${nameSeating(game, seating)}: ${decision}`,
      touches: ["scores", "rulings", "room"],
      mayRefuse: SCORED_TWICE,
      send: () =>
        settleHeldEntry(club.director, game.id, {
          entryId: held.id,
          decision,
          rulings: "withdraw",
        }),
      note() {
        game.held = game.held.filter((each) => each !== held);
        if (decision === "dismiss") return;
        game.results[seating.id] = held.result;
        withdrawScoreCalls(club, seating.id);
      },
    };
  },
};

export const ENTRY_ACTIONS = [
  playBoards,
  playRound,
  playLate,
  correctResult,
  clearResult,
  sendStale,
  settleHeld,
];
