/** The kinds of game whose awards we have a rule for. Any other kind gets no estimate. */
import type { ConstantKey } from "./table";

export interface Rating {
  name: string;
  color: string;
  /** The R of the overall formula. A regular game has none, and pays no overall awards. */
  factor: ConstantKey | null;
  /** Section awards and limits are scaled as in a regular game, not by the overall formula. */
  clubScale?: boolean;
  /** Overall awards belong to the field of all the clubs, so one club alone has none. */
  acrossClubs?: boolean;
}

export const RATINGS: Record<string, Rating> = {
  regular: { name: "Regular club game", color: "black", factor: null, clubScale: true },
  "club-championship": {
    name: "Club Championship",
    color: "black",
    factor: "rating.club-championship",
    clubScale: true,
  },
  "grass-roots": { name: "Grass Roots Fund game", color: "black", factor: "rating.grass-roots" },
  membership: { name: "ACBL Membership game", color: "black", factor: "rating.membership" },
  stac: { name: "STaC", color: "silver", factor: "rating.stac", acrossClubs: true },
  "acbl-wide-charity": {
    name: "ACBL-Wide Charity game",
    color: "black",
    factor: "rating.acbl-wide-charity",
  },
  "nap-club": {
    name: "North American Pairs club qualifier",
    color: "half red, half black",
    factor: "rating.nap-club",
  },
};

export function ratingOf(key: string | undefined): Rating | null {
  return key !== undefined && Object.hasOwn(RATINGS, key) ? (RATINGS[key] ?? null) : null;
}
