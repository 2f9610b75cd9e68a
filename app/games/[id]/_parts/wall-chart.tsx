/** A row for each team and a column for each round. On a phone the rounds wrap under the team. */
import type { ReactNode } from "react";
import { DataTable } from "@/app/_components/data-table";
import { Link } from "@/app/_components/link";
import type { GameResults } from "@/lib/club/results/results";
import { describeRank } from "@/lib/games/describe-rank";
import { type RankedField, rankedFields } from "@/lib/games/ranked-fields";
import { showPlace, showPoints, standingNote } from "@/lib/games/figures";
import { describeCreditAndPenalty, notableRanks, showAward } from "@/lib/games/standing-details";
import { playerNames } from "@/lib/games/names";
import {
  type ChartColumn,
  chartColumns,
  matchesOfTeam,
  type TeamMatch,
} from "@/lib/games/swiss/team-matches";
import { describeOutcome, showImps, teamNumber, teamTitle } from "@/lib/games/swiss/wording";
import { matchPath } from "./match-path";
import { scorecardPath } from "./results";

const CELL =
  "block min-h-12 min-w-16 rounded-lg px-1.5 py-1 text-center leading-tight whitespace-nowrap print:min-h-0 print:min-w-0";

function MatchCell({ gameId, own }: { gameId: string; own: TeamMatch }): ReactNode {
  const { match, round, opponent, result } = own;
  const points = (
    <span className="block font-semibold">{result ? showPoints(result.points) : "…"}</span>
  );
  if (!opponent) {
    return (
      <span className={CELL}>
        {points} <span className="text-xs text-muted">Bye</span>
      </span>
    );
  }
  const outcome = result
    ? `${describeOutcome(result.imps)}, ${showPoints(result.points)} victory points`
    : "No result yet";
  return (
    <Link
      href={matchPath(gameId, match)}
      aria-label={`Round ${round} against ${teamNumber(opponent)}. ${outcome}`}
      className={`${CELL} border border-line hover:border-accent ${result && result.imps > 0 ? "bg-accent-soft text-accent" : ""}`}
    >
      {points}
      <span className="text-xs text-muted">
        v{opponent.label} {result && (result.imps === 0 ? "tie" : showImps(result.imps))}
      </span>
    </Link>
  );
}

function Row({
  results,
  row,
  columns,
}: {
  results: GameResults;
  columns: ChartColumn[];
  row: RankedField["rows"][number];
}): ReactNode {
  const { game, record } = results;
  const { contestant: team, standing } = row;
  const over = game.status !== "playing";
  const { masterpoints: award } = standing;
  const matches = matchesOfTeam(results, team.id);
  const notes = [
    playerNames(team),
    ...(over ? notableRanks(record, team, standing) : []).map((rank) => describeRank(rank)),
    ...describeCreditAndPenalty(team, standing),
    standingNote(team, standing),
  ];
  const cells = (own: TeamMatch[]): ReactNode =>
    own.map((each) => <MatchCell key={each.match.id} gameId={game.id} own={each} />);
  return (
    <>
      <tr>
        <td className="w-8 font-semibold">{showPlace(standing)}</td>
        <th scope="row" className="font-normal sm:min-w-52">
          <Link href={scorecardPath(results, team.id)} className="link">
            {teamTitle(team)}
          </Link>
          <span className="block text-xs text-muted">{notes.filter(Boolean).join(" · ")}</span>
        </th>
        <td className="num max-sm:pr-3!">
          <span className="text-lg font-semibold">{showPoints(standing.points)}</span>
          {over && award && <span className="block text-xs text-accent">{showAward(award)}</span>}
        </td>
        {columns.map(({ heading, pick }) => (
          <td key={heading} className="w-0 px-1! last:pr-3! max-sm:hidden">
            <div className="flex gap-1 *:flex-1">{cells(pick(matches))}</div>
          </td>
        ))}
      </tr>
      <tr className="border-t-0! sm:hidden">
        <td colSpan={3} className="pt-0!">
          <div className="flex flex-wrap gap-1.5">{cells(matches)}</div>
        </td>
      </tr>
    </>
  );
}

export function WallChart({ results }: { results: GameResults }): ReactNode {
  const columns = chartColumns(results);
  return (
    <DataTable label="Wall chart">
      <thead>
        <tr>
          <th>
            <span className="sr-only">Place</span>
          </th>
          <th>Team</th>
          <th className="num max-sm:pr-3!">Total</th>
          {columns.map(({ heading }) => (
            <th key={heading} className="px-1! text-center text-xs! max-sm:hidden">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rankedFields(results)
          .flatMap(({ rows }) => rows)
          .map((row) => (
            <Row key={row.contestant.id} results={results} row={row} columns={columns} />
          ))}
      </tbody>
    </DataTable>
  );
}
