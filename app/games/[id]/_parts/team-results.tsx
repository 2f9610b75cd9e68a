import type { ReactNode } from "react";
import { DataTable } from "@/app/_components/data-table";
import { Live } from "@/app/_components/live";
import { Section } from "@/app/_components/page-frame";
import { PrintButton } from "@/app/_components/print-button";
import type { GameResults } from "@/lib/club/results/results";
import { showPoints } from "@/lib/games/figures";
import { scaleOf } from "@/lib/games/standings/score-match";
import { VICTORY_POINT_SCALE_NAMES, victoryPointTable } from "@/lib/scoring/victory-points";
import { WallChart } from "./wall-chart";

function Scale({ results: { record } }: { results: GameResults }): ReactNode {
  const scale = scaleOf(record.settings);
  const boards = record.matches.reduce((most, match) => Math.max(most, match.boards.length), 1);
  return (
    <details className="not-open:print:hidden">
      <summary>Victory point scale: {VICTORY_POINT_SCALE_NAMES[scale]}</summary>
      <div className="max-w-sm">
        <DataTable label={`Victory points for a match of ${boards} boards`}>
          <thead>
            <tr>
              <th>IMP margin</th>
              <th className="num">Winner</th>
              <th className="num">Loser</th>
            </tr>
          </thead>
          <tbody className="[&_:is(td,th)]:py-1!">
            {victoryPointTable(scale, boards).map(({ fromImps, toImps, winner, loser }) => (
              <tr key={fromImps}>
                <th scope="row" className="font-normal">
                  {fromImps}
                  {toImps === null ? " or more" : toImps > fromImps && `–${toImps}`}
                </th>
                <td className="num">{showPoints(winner)}</td>
                <td className="num">{showPoints(loser)}</td>
              </tr>
            ))}
          </tbody>
        </DataTable>
      </div>
    </details>
  );
}

/** A team game's results. While it is in play they follow each match as it ends. */
export function TeamResults({ results }: { results: GameResults }): ReactNode {
  const { game, record, scored } = results;
  const playing = game.status === "playing";
  const awards = playing ? [] : scored.standings.flatMap(({ masterpoints }) => masterpoints ?? []);
  const notes = [
    "Each match shows the victory points, then the opponents' number and the IMP margin.",
    record.matches.some(({ share }) => share) && "A match in a one-round three-way is worth half.",
    awards.some(({ official }) => !official) &&
      "Masterpoints are estimates: only the ACBL issues them.",
  ];
  return (
    <Section title="Wall chart" actions={<PrintButton />}>
      {playing && <Live gameId={game.id} version={game.version} />}
      <WallChart results={results} />
      <p className="text-sm text-muted">{notes.filter(Boolean).join(" ")}</p>
      <Scale results={results} />
    </Section>
  );
}
