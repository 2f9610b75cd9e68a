/** Where two scorings of one game disagree: a file's and ours, or ours and an export read back. */
import type { GameRecord } from "@/lib/games/record";
import type { ScoredGame } from "@/lib/games/scored";
import type { StoredStanding } from "./imported-event";

export interface Difference {
  /** The pair's or team's label. */
  label: string;
  unit: "percent" | "IMPs" | "victory points";
  ours: number;
  theirs: number;
}

export interface Comparison {
  /** How many pairs or teams had a figure on both sides. */
  compared: number;
  /** Widest first. */
  differences: Difference[];
}

const UNITS = {
  matchpoints: "percent",
  butler: "IMPs",
  "cross-imps": "IMPs",
  teams: "victory points",
} as const;

/** A gap in the last printed digit is rounding, and no news to anyone. */
function toleranceOf(figures: number[]): number {
  const inTenths = figures.every(
    (figure) => Math.abs(figure * 10 - Math.round(figure * 10)) < 1e-6,
  );
  return inTenths ? 0.051 : 0.011;
}

export function compareStandings(
  record: GameRecord,
  scored: ScoredGame,
  stored: Omit<StoredStanding, "masterpoints">[],
): Comparison {
  const unit = UNITS[record.settings.method];
  const figure = unit === "percent" ? "percent" : "points";
  const labels = new Map(record.contestants.map(({ id, label }) => [id, label]));
  const theirFigures = new Map(stored.map((standing) => [standing.contestant, standing[figure]]));

  const both = scored.standings.flatMap((standing): Difference[] => {
    const [ours, theirs = null] = [standing[figure], theirFigures.get(standing.contestant)];
    if (ours === null || theirs === null) return [];
    return [{ label: labels.get(standing.contestant) ?? "", unit, ours, theirs }];
  });
  const tolerance = toleranceOf(both.map(({ theirs }) => theirs));
  const differences = both.filter((difference) => gapOf(difference) > tolerance);
  return { compared: both.length, differences: differences.sort((a, b) => gapOf(b) - gapOf(a)) };
}

function gapOf({ ours, theirs }: Difference): number {
  return Math.abs(ours - theirs);
}

function showFigure(figure: number, unit: Difference["unit"]): string {
  return unit === "percent" ? `${figure.toFixed(2)}%` : `${figure.toFixed(2)} ${unit}`;
}

/** For people, or null where the two agree. `source` completes "… 51.20% in": "the file". */
export function describeDifferences(
  { compared, differences }: Comparison,
  source: string,
): string | null {
  const [widest] = differences;
  if (!widest) return null;
  const { label, unit, ours, theirs } = widest;
  const who = unit === "victory points" ? "team" : "pair";
  const figures = `${showFigure(ours, unit)} in Topboard and ${showFigure(theirs, unit)} in ${source}`;
  const finding =
    differences.length === 1
      ? `The score of ${who} ${label} is ${figures}.`
      : `The scores of ${differences.length} of ${compared} ${who}s differ. The widest gap is ${who} ${label}: ${figures}.`;
  return gapOf(widest) < 0.1 ? `${finding} Gaps this small usually come from rounding.` : finding;
}
