/** A served game in play, and the code of each of its tables. */
import type { Context } from "@/lib/club/context";
import { changePlan } from "@/lib/club/games/plans";
import { loadState } from "@/lib/club/games/state";
import { createClub } from "@/lib/club/setup/setup";
import { type TableCode, tableCodes } from "@/lib/club/room/codes";
import type { Seating } from "@/lib/games/plan";
import { seatPairs } from "@/lib/games/seat-pairs";
import { movementOptions } from "@/lib/movement/options";
import type { Bench } from "./bench";
import { benchClub, type Engine } from "./club";

export interface BenchRoom {
  url: string;
  gameId: string;
  tables: (TableCode & { seatings: Seating[] })[];
}

const CLUB = {
  clubName: "Bench",
  timeZone: "UTC",
  venueName: "Hall",
  venueAddress: "",
  venuePhone: "",
};
const GAME = {
  date: "2026-11-02",
  time: "18:20",
  title: "Pairs",
  formatId: "open-pairs",
  kindId: "regular",
};
const ROUNDS_PLAYED = 6;

/** Half of its 26 boards are already entered. Each table's `seatings` are the rest, in order. */
export async function benchRoom(
  bench: Bench,
  engine: Engine,
  tables: number,
): Promise<BenchRoom | null> {
  const club = await benchClub(bench, engine);
  if (!club) return null;
  const room = await club.fill(async ({ db }) => {
    const ctx: Context = { db, actor: { kind: "system" }, now: new Date() };
    await createClub(db, CLUB);
    const { venueId } = await db.club.findFirstOrThrow();
    const { id: gameId } = await db.game.create({ data: { ...GAME, venueId } });
    const movement = movementOptions({ pairs: 2 * tables, boards: 26, winners: 2 }).slice(0, 1);
    await changePlan(ctx, gameId, "Seated", ({ plan }) => seatPairs(plan, movement));

    const { seatings } = (await loadState(db, gameId)).plan;
    const isPlayed = ({ round }: Seating): boolean => (round ?? 0) <= ROUNDS_PLAYED;
    const entry = {
      gameId,
      source: "Table",
      createdAt: ctx.now,
      result: { kind: "score", nsScore: 110 },
    };
    await db.entry.createMany({
      data: seatings
        .filter(isPlayed)
        .map(({ id }) => ({ ...entry, id, seatingId: id, status: "accepted" })),
    });
    const toPlay = seatings
      .filter((each) => !isPlayed(each))
      .sort((a, b) => (a.round ?? 0) - (b.round ?? 0));
    const codes = await tableCodes(ctx, gameId);
    return {
      gameId,
      tables: codes.map((own) => ({
        ...own,
        seatings: toPlay.filter(({ table }) => table === own.table),
      })),
    };
  });
  return { ...room, url: (await club.serve()).url };
}
