import { Fragment, type ReactNode } from "react";
import { Bar } from "@/app/_components/bar";
import { DataTable } from "@/app/_components/data-table";
import { Link } from "@/app/_components/link";
import { Suited } from "@/app/_components/suited";
import { showResult } from "@/lib/bridge/result";
import { showScore } from "@/lib/bridge/score";
import type { GameResults } from "@/lib/club/results/results";
import { showPercent, showPoints } from "@/lib/game/figures";
import { contestantsById, nameOf } from "@/lib/game/names";
import type { ScorecardLine } from "@/lib/game/scorecard";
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
  return (
    <DataTable label="Board by board">
      <thead>
        <tr>
          <th>Board</th>
          <th className="max-md:hidden">Against</th>
          <th>Contract</th>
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
                <td className="whitespace-nowrap">
                  {line.result?.kind !== "score" && (
                    <Suited>{line.result ? showResult(line.result) : "No result"}</Suited>
                  )}
                </td>
                <td className="num">
                  {score === null ? line.rulings.length > 0 && "Ruled" : showScore(score)}
                </td>
                {matchpoints && <td className="num max-md:hidden">{showPoints(points)}</td>}
                <td className="num py-1! text-sm font-semibold">
                  {matchpoints ? showPercent(percent, 0) : showPoints(points)}
                  {points !== null && (
                    <Bar percent={percent ?? 50 + (50 * points) / FULL_SWING} midline />
                  )}
                </td>
              </tr>
              <RulingRow gameId={results.game.id} line={line} columns={6} />
            </Fragment>
          );
        })}
      </tbody>
    </DataTable>
  );
}
