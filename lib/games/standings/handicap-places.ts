/** The handicap ranking, which stands beside the scratch ranking and earns no masterpoints. */
import { placesOf } from "@/lib/scoring/places";
import type { Entrant } from "./contests";

export function addHandicapPlaces(entrants: Entrant[], winners: 1 | 2): void {
  if (entrants.every(({ contestant }) => contestant.handicap === undefined)) return;
  const adjusted = entrants.flatMap(({ contestant, standing }) => {
    if (standing.percent === null || standing.unranked) return [];
    const percent = Math.round((standing.percent + (contestant.handicap ?? 0)) * 100) / 100;
    return { standing, percent, field: winners === 2 ? contestant.direction : null };
  });
  adjusted.sort((a, b) => b.percent - a.percent);
  for (const field of ["NS", "EW", null]) {
    const pairs = adjusted.filter((pair) => pair.field === field);
    for (const [{ standing, percent }, { place }] of placesOf(pairs, (pair) => pair.percent)) {
      standing.handicap = { percent, place };
    }
  }
}
