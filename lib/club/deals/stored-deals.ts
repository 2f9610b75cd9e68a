import type { HandRecord } from "@/lib/bridge/deal";
import type { Game, Tx } from "@/lib/db/client";
import { fromJson } from "../json";

/** A game's deals, cut down by the caller's test from lib/game/visibility.ts. */
export async function storedDeals(
  { db }: { db: Tx },
  { game, maySee }: { game: Pick<Game, "dealSetId">; maySee: (board: number) => boolean },
): Promise<HandRecord[]> {
  const set = game.dealSetId && (await db.dealSet.findUnique({ where: { id: game.dealSetId } }));
  return set ? fromJson<HandRecord[]>(set.deals).filter(({ board }) => maySee(board)) : [];
}
