/** What the schedule reader gives, and the drafts it works from. */
import type { Cents } from "@/lib/money/cents";
import type { WrittenDate } from "../written-date";

export const NO_GAME_TITLE = "No Game";

/** Something the reader had to decide for itself, for the preview to mark. */
export interface Guess {
  field: "date" | "time" | "title" | "fee" | "cancelled" | "format" | "kind";
  message: string;
}

export interface ScheduledGame {
  /** `2026-11-02` */
  date: string;
  /** `18:20`, or null if the schedule never says. */
  time: string | null;
  title: string;
  /** A player. Null for a day with no game, or if the schedule never says. */
  fee: Cents | null;
  cancelled: boolean;
  visitorFee?: Cents;
  /** What it costs over the usual fee, where the schedule gives only that. */
  surcharge?: Cents;
  /** Why there is no game. */
  reason?: string;
  /** The line its date is on. */
  line: number;
  guesses: Guess[];
}

export interface Schedule {
  step: "done";
  games: ScheduledGame[];
  warnings: string[];
  /** The place as the flyer gives it, spelling and all. */
  venue: string | null;
}

export interface Line {
  line: number;
  text: string;
}

export type DateOnLine = WrittenDate & { line: number };

/** All that is said about a game but its date. */
export type Details = Omit<ScheduledGame, "date" | "line">;

export interface WrittenGame {
  date: DateOnLine;
  details: Details;
}

/** A sentence like "No game on Nov 11" or "Closed Dec 21 to Jan 2". */
export interface Closure {
  from: DateOnLine;
  to?: DateOnLine;
  reason?: string;
}

/** One sheet or text, read but not yet placed on the calendar. */
export interface Page {
  drafts: WrittenGame[];
  closures: Closure[];
  /** Headings and sentences, which may give the usual time, fee or venue. */
  notes: Line[];
  warnings: string[];
}
