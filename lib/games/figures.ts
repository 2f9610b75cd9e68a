/** How points, percentages and places are written on every page. */
import { ordinal } from "@/lib/scoring/places";
import type { Contestant, Method } from "./plan";
import { hasTotal, type Standing, type Unranked } from "./scored";

export const POINTS_NAMES: Record<Method, string> = {
  matchpoints: "Matchpoints",
  butler: "IMPs",
  "cross-imps": "IMPs",
  teams: "Victory points",
};

/** At most two decimals, and a true minus sign. */
export function showPoints(points: number | null): string {
  return points === null ? "" : String(Number(points.toFixed(2))).replace("-", "−");
}

export function showPercent(percent: number | null, decimals: number = 2): string {
  return percent === null ? "" : `${percent.toFixed(decimals)}%`;
}

/** What a standing is ranked by. */
export function showTotal({ percent, points }: Pick<Standing, "percent" | "points">): string {
  return percent === null ? showPoints(points) : showPercent(percent);
}

/** `3`, or `3=` when shared. */
export function showPlace({ place, tied }: Pick<Standing, "place" | "tied">): string {
  return place === null ? "–" : `${place}${tied ? "=" : ""}`;
}

/** `54.17%, 3rd`, for a preview of what a change would do. */
export function showFinish(standing: Standing | undefined): string {
  if (!standing || !hasTotal(standing)) return "–";
  return `${showTotal(standing)}, ${standing.place ? ordinal(standing.place) : "not ranked"}`;
}

const UNRANKED: Record<Unranked, string> = {
  "too-few-boards": "Not ranked: too few boards played",
  suspended: "Not ranked: suspended",
  disqualified: "Not ranked: disqualified",
};

/** What goes beside a name wherever standings show: `Left in round 3. Not ranked: ...`, or null. */
export function standingNote(
  { withdrawnFrom }: Pick<Contestant, "withdrawnFrom">,
  { unranked }: Pick<Standing, "unranked">,
): string | null {
  const left = withdrawnFrom && `Left in round ${withdrawnFrom}`;
  return [left, unranked && UNRANKED[unranked]].filter(Boolean).join(". ") || null;
}
