/** Standings are derived here and nowhere else: the web, the command line and imports all call it. */
import { DEFAULT_MASTERPOINT_TABLE, type MasterpointTable } from "@/lib/scoring/masterpoints/table";
import type { Entrant } from "./contests";
import { addHandicapPlaces } from "./handicap-places";
import { addRanksAndAwards } from "./ranks-and-awards";
import type { GameRecord } from "./record";
import { scorePairs } from "./score-pairs";
import { scoreTeams } from "./score-teams";
import type { ScoredGame } from "./scored";

export interface ScoreOptions {
  /** The club's own constants, in place of ours. */
  masterpointTable?: MasterpointTable;
  /** `YYYY-MM-DD`. Some masterpoint rules began on a date. Without one, today's rules apply. */
  date?: string | null;
}

export function scoreGame(record: GameRecord, options: ScoreOptions = {}): ScoredGame {
  const { masterpointTable = DEFAULT_MASTERPOINT_TABLE, date = null } = options;
  const scored = record.settings.method === "teams" ? scoreTeams(record) : scorePairs(record);

  const contestants = new Map(record.contestants.map((contestant) => [contestant.id, contestant]));
  const entrants = scored.standings.flatMap((standing): Entrant[] => {
    const contestant = contestants.get(standing.contestant);
    return contestant ? [{ contestant, standing }] : [];
  });
  addRanksAndAwards(record, scored, entrants, masterpointTable, date);
  addHandicapPlaces(entrants, record.settings.winners);
  return scored;
}
