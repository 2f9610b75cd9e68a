import { ordinal } from "@/lib/scoring/places";
import type { Rank } from "./scored";

/** `2nd`, or `tied 2nd`. */
export function describePlace(place: number, tied: boolean): string {
  return `${tied ? "tied " : ""}${ordinal(place)}`;
}

/** `2nd overall in strat B`, `Tied 1st in the section`, or given its name `1st in section B`. */
export function describeRank(
  { scope, strat, place, lastPlace }: Rank,
  section: string | null = null,
): string {
  const position = `${lastPlace > place ? "Tied " : ""}${ordinal(place)}`;
  const inSection = section === null ? "in the section" : `in section ${section}`;
  const where = scope === "overall" ? "overall" : inSection;
  return `${position} ${where}${strat === null ? "" : ` in strat ${strat}`}`;
}

/** Short, for a table cell: `2`, or `1/2` for a tie. */
export function showPlaces({ place, lastPlace }: Rank): string {
  return lastPlace > place ? `${place}/${lastPlace}` : String(place);
}
