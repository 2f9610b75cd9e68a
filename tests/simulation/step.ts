/** What an action and a check are. A feature adds its own to actions/index.ts and checks/index.ts. */
import type { Club, Theme } from "./model/club";

/** The parts of a club. A step names those it could change, and a check those it reads. */
export type Subject =
  | "scores"
  | "room"
  | "rulings"
  | "names"
  | "field"
  | "money"
  | "members"
  | "bookings"
  | "calendar"
  | "imports";

/** One thing that somebody does, with every choice already made. */
export interface Step {
  says: string;
  touches: Subject[];
  /** Calls the product, and leaves the model alone. */
  send: () => Promise<unknown>;
  /** Brings the model up to date, once the product has agreed. */
  note: () => unknown;
  /** The refusals that a right club may give. Any other fails the sequence. */
  mayRefuse?: RegExp;
  /** What it depends on. Two steps that share none of it must commute. */
  uses?: string[];
}

/** Anything that would bring back a board which a repair has given the pair elsewhere. */
export const SCORED_TWICE = /cannot be scored on it twice/;

export interface Action {
  name: string;
  /** How often it is tried, against the others. */
  weight: number;
  /** The sequences in which it is tried more often. */
  theme?: Theme;
  /** Null when the club gives no occasion for it. */
  plan: (club: Club) => Step | null | Promise<Step | null>;
}

export interface Check {
  reads: Subject[];
  run: (club: Club) => Promise<void>;
}
