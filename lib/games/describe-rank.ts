import { ordinal } from "@/lib/scoring/places";
import type { Rank } from "./scored";

/** `2nd overall in strat B`, `Tied 1st in the section`. */
export function describeRank({ scope, strat, place, lastPlace }: Rank): string {
  const position = `${lastPlace > place ? "Tied " : ""}${ordinal(place)}`;
  const where = scope === "overall" ? "overall" : "in the section";
  return `${position} ${where}${strat === null ? "" : ` in strat ${strat}`}`;
}

/** Short, for a table cell: `2`, or `1/2` for a tie. */
export function showPlaces({ place, lastPlace }: Rank): string {
  return lastPlace > place ? `${place}/${lastPlace}` : String(place);
}
