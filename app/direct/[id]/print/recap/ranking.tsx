import type { ReactNode } from "react";
import type { GameResults } from "@/lib/club/results/results";
import { showPlaces } from "@/lib/games/describe-rank";
import { isTeamGame } from "@/lib/games/plan";
import type { RankedField } from "@/lib/games/ranked-fields";
import { POINTS_NAMES, showPercent, showPlace, showPoints } from "@/lib/games/figures";
import { playerNames } from "@/lib/games/names";
import type { Rank, Standing } from "@/lib/games/scored";

/** `A3 B1`: the ranks that count. */
function ranksIn(scope: Rank["scope"], { ranks }: Standing): string {
  return ranks
    .filter((rank) => rank.placed && rank.scope === scope && rank.strat !== null)
    .map((rank) => `${rank.strat}${showPlaces(rank)}`)
    .join(" ");
}

/** A column in which nobody has anything is left out. */
function columnsFor({ record, scored }: GameResults): [string, (standing: Standing) => string][] {
  const columns: [string, (standing: Standing) => string][] = [
    [
      POINTS_NAMES[record.settings.method],
      ({ points, place }) => (place ? showPoints(points) : ""),
    ],
    ["Score", ({ percent }) => showPercent(percent)],
    ["Handicap", ({ handicap }) => showPercent(handicap?.percent ?? null)],
    ["Strat", ({ strat }) => strat ?? ""],
    ["Section", (standing) => ranksIn("section", standing)],
    ["Overall", (standing) => ranksIn("overall", standing)],
    [
      "Masterpoints",
      ({ masterpoints: award }) => (award ? `${award.amount.toFixed(2)} ${award.color}` : ""),
    ],
  ];
  return columns.filter(([, cell]) => scored.standings.some((standing) => cell(standing)));
}

export function Ranking({
  results,
  field,
}: {
  results: GameResults;
  field: RankedField;
}): ReactNode {
  const columns = columnsFor(results);
  return (
    <section className="space-y-[1.5mm]">
      {field.name && <h3 className="break-after-avoid text-[13pt]">{field.name}</h3>}
      <table className="paper-table text-[10pt]">
        <thead>
          <tr>
            <th>Place</th>
            <th>{isTeamGame(results.record) ? "Team" : "Pair"}</th>
            <th className="words w-full">Players</th>
            {columns.map(([heading]) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {field.rows.map(({ contestant, standing }) => (
            <tr key={contestant.id} className="whitespace-nowrap">
              <td className="font-bold">{showPlace(standing)}</td>
              <td>{contestant.label}</td>
              <td className="words wrap-anywhere whitespace-normal">
                {[contestant.teamName, playerNames(contestant)].filter(Boolean).join(": ")}
              </td>
              {columns.map(([heading, cell]) => (
                <td key={heading}>{cell(standing)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
