import type { ReactNode } from "react";
import type { PlayedGame } from "@/lib/club/history/player";
import { showDate } from "@/lib/dates/local-date";

/** The line is the average of this many games, ending at each. */
const RUN = 5;

/** Percentages by date. Only the line is stretched to fit, so the labels stay readable on a phone. */
export function PercentChart({ games }: { games: PlayedGame[] }): ReactNode {
  const points = games.flatMap(({ date, percent }) =>
    percent === null ? [] : [{ date, percent }],
  );
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || first.date === last.date) return null;

  const percents = points.map(({ percent }) => percent);
  const low = 10 * Math.floor(Math.min(40, ...percents) / 10);
  const high = 10 * Math.ceil(Math.max(60, ...percents) / 10);
  const across = (date: string): number =>
    (100 * (Date.parse(date) - Date.parse(first.date))) /
    (Date.parse(last.date) - Date.parse(first.date));
  const down = (percent: number): number => (100 * (high - percent)) / (high - low);
  const trend = points.map(({ date }, index) => {
    const run = percents.slice(Math.max(0, index + 1 - RUN), index + 1);
    return `${across(date).toFixed(2)},${down(run.reduce((sum, each) => sum + each) / run.length).toFixed(2)}`;
  });
  const levels = Array.from({ length: (high - low) / 10 + 1 }, (_, step) => low + 10 * step);

  return (
    <figure className="card space-y-3">
      <div className="pt-2 pr-2 pl-10">
        <svg
          role="img"
          aria-label="Percentage by date. The table of games has the same figures."
          className="h-52 w-full overflow-visible"
        >
          {levels.map((level) => (
            <g key={level}>
              <line
                x2="100%"
                y1={`${down(level)}%`}
                y2={`${down(level)}%`}
                className={level === 50 ? "stroke-edge" : "stroke-line"}
              />
              <text
                x={-10}
                y={`${down(level)}%`}
                textAnchor="end"
                dominantBaseline="middle"
                className="fill-muted text-xs"
              >
                {level}%
              </text>
            </g>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" className="overflow-visible">
            <polyline
              points={trend.join(" ")}
              vectorEffect="non-scaling-stroke"
              strokeLinejoin="round"
              className="fill-none stroke-accent stroke-3"
            />
          </svg>
          {points.map(({ date, percent }, index) => (
            <circle
              key={index}
              cx={`${across(date).toFixed(2)}%`}
              cy={`${down(percent).toFixed(2)}%`}
              r={points.length > 60 ? 2.5 : 4.5}
              className="fill-edge"
            />
          ))}
        </svg>
        <p className="mt-2 flex justify-between text-xs text-muted">
          <span>{showDate(first.date, "medium")}</span>
          <span>{showDate(last.date, "medium")}</span>
        </p>
      </div>
      <figcaption className="text-sm text-muted">
        Each dot is a game. The line is the average of the last {RUN}.
      </figcaption>
    </figure>
  );
}
