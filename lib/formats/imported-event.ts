import type { HandRecord } from "@/lib/bridge/deal";
import type { GameRecord } from "@/lib/games/record";

/** What the other program published for one contestant. Compared with ours, never scored from. */
export interface StoredStanding {
  contestant: string;
  points: number | null;
  percent: number | null;
  masterpoints: { amount: number; color: string } | null;
}

export type TimeOfDay = "morning" | "afternoon" | "evening";

/** One event from a results file, whatever its format. */
export interface ImportedEvent {
  name: string;
  club: string | null;
  /** `YYYY-MM-DD`. */
  date: string | null;
  /** As near as results files come to a starting time. */
  timeOfDay?: TimeOfDay;
  record: GameRecord;
  stored: StoredStanding[];
  deals: HandRecord[];
  warnings: string[];
}
