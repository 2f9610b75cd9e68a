/** Everything that scoring needs. The database and every file reader produce this one shape. */
import type { Adjustment } from "@/lib/bridge/adjustment";
import type { TableResult } from "@/lib/bridge/result";
import type { Plan, Seating } from "./plan";

export interface AppliedRuling {
  /** The director call it came from; absent for an adjustment read from a file. */
  callId?: string;
  laws: string[];
  adjustments: Adjustment[];
}

export interface Line extends Seating {
  /** Null until something is entered. */
  result: TableResult | null;
  /** Oldest first. */
  rulings: AppliedRuling[];
}

/** A match result reported without boards, and confirmed. */
export interface MatchMargin {
  match: string;
  /** Net IMPs to the home team. */
  imps: number;
}

export interface GameRecord extends Omit<Plan, "seatings"> {
  lines: Line[];
  margins: MatchMargin[];
}
