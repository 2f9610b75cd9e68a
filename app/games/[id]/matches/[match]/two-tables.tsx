/** A match board by board: both tables' results side by side, and the IMPs that each board swung. */
import { Fragment, type ReactNode } from "react";
import { DataTable } from "@/app/_components/data-table";
import { Link } from "@/app/_components/link";
import { Suited } from "@/app/_components/suited";
import { showResult } from "@/lib/bridge/result";
import { showScore } from "@/lib/bridge/score";
import type { GameResults } from "@/lib/club/results/results";
import { showPoints } from "@/lib/games/figures";
import { lineOutcome } from "@/lib/games/line-outcome";
import type { Contestant, Match } from "@/lib/games/plan";
import type { Line } from "@/lib/games/record";
import { teamNumber } from "@/lib/games/swiss/wording";
import { boardPath } from "../../_parts/results";
import { RulingRow } from "../../_parts/ruling-note";

function TableResult({ line }: { line?: Line }): ReactNode {
  if (!line) return <td />;
  const { result, rulings } = line;
  const { nsScore } = lineOutcome(line);
  return (
    <td className="whitespace-nowrap">
      <span className="block text-sm sm:inline-block sm:w-28">
        {result?.kind !== "score" && <Suited>{result ? showResult(result) : "No result"}</Suited>}
      </span>{" "}
      <span className="font-semibold">
        {nsScore === null ? rulings.length > 0 && "Ruled" : showScore(nsScore)}
      </span>
    </td>
  );
}

/** As on a paper scorecard, only gains are written. A split score also shows its losses. */
function written(own: number, other: number): number {
  return own === -other ? Math.max(own, 0) : own;
}

interface Props {
  results: GameResults;
  match: Match;
  teams: [home: Contestant, away: Contestant];
}

export function TwoTables({ results, match, teams }: Props): ReactNode {
  const { game, record, scored } = results;
  const lines = record.lines.filter((line) => line.match === match.id);
  const swings = (scored.matches.find((each) => each.match === match.id)?.boards ?? []).map(
    ({ board, homeImps, awayImps }) => ({
      board,
      imps: [written(homeImps, awayImps), written(awayImps, homeImps)],
    }),
  );
  const boards = match.boards.filter(results.maySee);
  return (
    <DataTable label="Scorecard">
      <thead>
        <tr className="align-bottom">
          <th>
            <span className="max-sm:sr-only">Board</span>
          </th>
          {teams.map((team) => (
            <th key={team.id}>
              {teamNumber(team)} <span className="whitespace-nowrap">N-S</span>
            </th>
          ))}
          {teams.map((team) => (
            <th key={team.id} className="text-right">
              IMPs <span className="whitespace-nowrap">to {team.label}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {boards.map((board) => {
          const tables = teams.map(({ id }) =>
            lines.find((line) => line.board === board && line.ns === id),
          );
          const swing = swings.find((each) => each.board === board);
          return (
            <Fragment key={board}>
              <tr>
                <th scope="row">
                  <Link
                    href={boardPath(results, board, match.home)}
                    aria-label={`Board ${board}`}
                    className="link -m-3 inline-block p-3"
                  >
                    {board}
                  </Link>
                </th>
                {tables.map((line, side) => (
                  <TableResult key={side} line={line} />
                ))}
                {teams.map(({ id }, side) => (
                  <td key={id} className="num font-semibold text-accent">
                    {swing &&
                      (swing.imps[side] ? (
                        showPoints(swing.imps[side])
                      ) : (
                        <span className="font-normal text-muted">–</span>
                      ))}
                  </td>
                ))}
              </tr>
              {tables.map(
                (line) =>
                  line && <RulingRow key={line.id} gameId={game.id} line={line} columns={5} />,
              )}
            </Fragment>
          );
        })}
        {swings.length > 0 && boards.length === match.boards.length && (
          <tr className="bg-sunken font-semibold">
            <th scope="row" colSpan={3}>
              Total
            </th>
            {teams.map(({ id }, side) => (
              <td key={id} className="num">
                {showPoints(swings.reduce((sum, { imps }) => sum + (imps[side] ?? 0), 0))}
              </td>
            ))}
          </tr>
        )}
      </tbody>
    </DataTable>
  );
}
