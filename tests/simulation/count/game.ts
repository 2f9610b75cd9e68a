import type { Game } from "../model/game";
import { countPairs } from "./pairs";
import { countTeams } from "./teams";
import type { Count } from "./totals";

export function countGame(game: Game): Count {
  return game.teams ? countTeams(game) : countPairs(game);
}
