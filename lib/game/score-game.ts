/** Standings are derived here and nowhere else: the web, the command line and imports all call it. */
import type { GameRecord } from "./record";
import { scorePairs } from "./score-pairs";

import type { ScoredGame } from "./scored";

export function scoreGame(record: GameRecord): ScoredGame {
  return scorePairs(record);
}
