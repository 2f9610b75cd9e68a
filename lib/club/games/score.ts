import type { Tx } from "@/lib/db/client";
import type { GameRecord } from "@/lib/game/record";
import { scoreGame } from "@/lib/game/score-game";
import type { ScoredGame } from "@/lib/game/scored";
import type { GameDetails } from "./state";

/** Scores one of the club's games. Pages and publications all come through here. */
export function scoreClubGame(
  _tx: Tx,
  _game: GameDetails,
  record: GameRecord,
): Promise<ScoredGame> {
  return Promise.resolve(scoreGame(record));
}
