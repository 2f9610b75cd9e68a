export interface Place {
  place: number;
  /** The last place shared in a tie, otherwise the same as `place`. */
  lastPlace: number;
}

/** Places for a list that is already best first. Equal scores share a place. */
export function placesOf<T>(bestFirst: T[], scoreOf: (item: T) => number): [T, Place][] {
  let shared: Place = { place: 0, lastPlace: 0 };
  let previous = NaN;
  return bestFirst.map((item, index) => {
    const score = scoreOf(item);
    if (score !== previous) shared = { place: index + 1, lastPlace: index + 1 };
    shared.lastPlace = index + 1;
    previous = score;
    return [item, shared];
  });
}

/** `1st`, `2nd`, `13th`. */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`;
}
