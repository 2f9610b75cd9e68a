import type { Cents } from "@/lib/money/cents";

export const MAX_ROSTER_MEGABYTES = 10;
export const ROSTER_TOO_LARGE = `A roster file can be at most ${MAX_ROSTER_MEGABYTES} MB.`;

/** One person in a roster file. What the file leaves blank is absent. */
export interface RosterPerson {
  name: string;
  email?: string;
  phone?: string;
  /** All digits: see `lifeMaster`. */
  acblNumber?: string;
  lifeMaster?: boolean;
  acblLapsed?: boolean;
  masterpoints?: number;
  visitor?: boolean;
  paidUntil?: string;
  stationary?: boolean;
  hidden?: boolean;
  unsubscribed?: boolean;
  balance?: Cents;
  note?: string;
}

export interface RosterRow {
  line: number;
  listed: RosterPerson;
}

/** Something on one line that was left out, and why. */
export interface RosterWarning {
  line: number;
  message: string;
}
