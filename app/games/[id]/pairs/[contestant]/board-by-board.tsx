import { Fragment, type ReactNode } from "react";
import { Bar } from "@/app/_components/bar";
import { DataTable } from "@/app/_components/data-table";
import { Link } from "@/app/_components/link";
import type { GameResults } from "@/lib/club/results/results";
import { showPercent, showPoints } from "@/lib/games/figures";
import { contestantsById, nameOf } from "@/lib/games/names";
import type { ScorecardLine } from "@/lib/games/scorecard";
import { Contract, showLineScore } from "../../_parts/line-cells";
import { boardPath, scorecardPath } from "../../_parts/results";
import { RulingRow } from "../../_parts/ruling-note";

/** A swing of this many IMPs fills the bar. */
const FULL_SWING = 15;

interface Props {
  results: GameResults;
  contestant: string;
  card: ScorecardLine[];
}

export function BoardByBoard({ results, contestant, card }: Props): ReactNode {
  const contestants = contestantsById(results.record.contestants);
  const matchpoints = results.record.settings.method === "matchpoints";
  // Some programs keep only the score.
  const contracts = card.some(({ line }) => line.result?.kind === "played");
  return (
    <DataTable label="Board by board">
      <thead>
        <tr>
          <th>Board</th>
          <th className="max-md:hidden">Against</th>
          {contracts && <th>Contract</th>}
          <th className="num">Score</th>
          {matchpoints && <th className="num max-md:hidden">Points</th>}
          <th className="num md:w-44">{matchpoints ? "Result" : "IMPs"}</th>
        </tr>
      </thead>
      <tbody>
        {card.map(({ line, side, opponent, score, points, percent }) => {
          const against = contestants.get(opponent);
          return (
            <Fragment key={line.id}>
              <tr>
                <th scope="row" className="py-0!">
                  <Link
                    href={boardPath(results, line.board, contestant)}
                    aria-label={`Board ${line.board}`}
                    className="link flex min-h-12 items-center"
                  >
                    {line.board}
                  </Link>
                </th>
                <td className="text-sm max-md:hidden">
                  <Link href={scorecardPath(results, opponent)} className="link">
                    {against && nameOf(against, false)}
                  </Link>{" "}
                  <span className="text-muted">{side === "NS" ? "EW" : "NS"}</span>
                </td>
                {contracts && (
                  <td className="whitespace-nowrap">
                    <Contract line={line} />
                  </td>
                )}
                <td className="num">{showLineScore(line, score, contracts)}</td>
                {matchpoints && <td className="num max-md:hidden">{showPoints(points)}</td>}
                <td className="num py-1! text-sm font-semibold">
                  {matchpoints ? showPercent(percent, 0) : showPoints(points)}
                  {points !== null && (
                    <Bar percent={percent ?? 50 + (50 * points) / FULL_SWING} midline />
                  )}
                </td>
              </tr>
              <RulingRow gameId={results.game.id} line={line} columns={contracts ? 6 : 5} />
            </Fragment>
          );
        })}
      </tbody>
    </DataTable>
  );
}
