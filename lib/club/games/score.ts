import type { Tx } from "@/lib/db/client";
import type { GameSettings } from "@/lib/games/plan";
import type { GameRecord } from "@/lib/games/record";
import { scoreGame } from "@/lib/games/score-game";
import type { ScoredGame } from "@/lib/games/scored";
import { masterpointTableOn } from "./masterpoint-table";
import type { GameDetails } from "./state";

/** The holding that every player must be under: the top strat's, or else the format's. */
export function limitOf(game: GameDetails, { strats }: GameSettings): number | null {
  return strats?.[0] ? strats[0].limit : game.format.masterpointLimit;
}

/** Scores one of the club's games. Pages and publications all come through here. */
export async function scoreClubGame(
  tx: Tx,
  game: GameDetails,
  record: GameRecord,
  { overallOnly = false }: { overallOnly?: boolean } = {},
): Promise<ScoredGame> {
  const masterpointTable = await masterpointTableOn(tx, game.date);
  const { settings } = record;
  const strats = settings.strats?.length
    ? settings.strats
    : [{ name: "A", limit: limitOf(game, settings) }];
  return scoreGame(
    { ...record, settings: { ...settings, strats } },
    { masterpointTable, date: game.date, overallOnly },
  );
}
