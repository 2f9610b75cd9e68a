/** What an ACBL club types into ACBLscore to report a game. */
import { reKeyingSections, type SheetSection } from "@/lib/formats/acblscore/re-keying";
import { contestantsById } from "@/lib/games/names";
import type { GameRecord } from "@/lib/games/record";
import type { Context } from "../context";
import { directedGame } from "../games/directed-game";
import { shownResults } from "../games/publication";
import type { GameDetails } from "../games/state";

export interface SheetMatch {
  round: number;
  home: string;
  /** Null for a bye. */
  away: string | null;
  /** Net, to the home team. */
  imps: number;
}

export interface ReKeyingSheet extends Pick<GameRecord, "settings" | "movements"> {
  game: GameDetails;
  sections: SheetSection[];
  matches: SheetMatch[];
}

/**
 * It has every name and number, hidden members' too, since the ACBL needs them. Null for a playing
 * director who may not yet see every board.
 */
export async function reKeyingSheet(ctx: Context, gameId: string): Promise<ReKeyingSheet | null> {
  const state = await directedGame(ctx, gameId);
  const { game, maySee, maySeeRanking } = state;
  const { record, scored } = await shownResults(ctx.db, state);
  if (!maySeeRanking || !record.lines.every(({ board }) => maySee(board))) return null;
  const teams = contestantsById(record.contestants);
  const results = new Map(scored.matches.map((result) => [result.match, result]));
  const matches = record.matches.flatMap(({ id, round, home, away }) => {
    const result = results.get(id);
    if (!result?.complete) return [];
    const [ours = "", theirs = null] = [home, away].map((team) => teams.get(team ?? "")?.label);
    return { round, home: ours, away: theirs, imps: result.homeImps };
  });
  const { settings, movements } = record;
  return { game, settings, movements, sections: reKeyingSections(record, scored), matches };
}
