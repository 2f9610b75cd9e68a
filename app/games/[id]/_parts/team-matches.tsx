import type { ReactNode } from "react";
import { DataTable } from "@/app/_components/data-table";
import { Link } from "@/app/_components/link";
import { Empty, Section } from "@/app/_components/page-frame";
import type { GameResults } from "@/lib/club/results/results";
import { showPoints } from "@/lib/games/figures";
import { creditAndPenalty } from "@/lib/games/standing-details";
import type { Contestant } from "@/lib/games/plan";
import { matchesOfTeam } from "@/lib/games/swiss/team-matches";
import { describeOutcome, teamTitle } from "@/lib/games/swiss/wording";
import { matchPath } from "./match-path";

interface Props {
  results: GameResults;
  contestant: Contestant;
}

/** One team's matches, each leading to its scorecard. */
export function TeamMatches({ results, contestant }: Props): ReactNode {
  const matches = matchesOfTeam(results, contestant.id);
  if (matches.length === 0) return <Empty>This team has no match yet.</Empty>;
  const ruled = new Set(
    results.record.lines.filter(({ rulings }) => rulings.length > 0).map(({ match }) => match),
  );
  const totalAfter = (index: number): number =>
    matches.slice(0, index + 1).reduce((sum, { result }) => sum + (result?.points ?? 0), 0);
  const standing = results.scored.standings.find((row) => row.contestant === contestant.id);
  const { credit, penalty } = creditAndPenalty(contestant, standing ?? { penalty: 0 });
  const won = totalAfter(matches.length);
  const extras = [
    { name: "Credit", points: credit, soFar: won + credit },
    { name: "Penalty", points: -penalty, soFar: won + credit - penalty },
  ].filter(({ points }) => points !== 0);
  return (
    <Section title="Matches">
      <DataTable label="Matches">
        <thead>
          <tr>
            <th>Round</th>
            <th>Opponents</th>
            <th className="num">
              <abbr title="Victory points">VP</abbr>
            </th>
            <th className="num">So far</th>
          </tr>
        </thead>
        <tbody>
          {matches.map(({ match, round, opponent, result }, index) => (
            <tr key={match.id}>
              <td className="w-0">{round}</td>
              <th scope="row" className="font-normal">
                {opponent ? (
                  <>
                    <Link href={matchPath(results.game.id, match)} className="link">
                      {teamTitle(opponent)}
                    </Link>
                    <span className="block text-sm text-muted">
                      {result ? describeOutcome(result.imps) : "No result yet"}
                      {match.threeWay && " · Three-way"}{" "}
                      {ruled.has(match.id) && <span className="badge badge-warn">Ruling</span>}
                    </span>
                  </>
                ) : (
                  "Bye"
                )}
              </th>
              <td className="num font-semibold">{result && showPoints(result.points)}</td>
              <td className="num">{result && showPoints(totalAfter(index))}</td>
            </tr>
          ))}
          {extras.map(({ name, points, soFar }) => (
            <tr key={name}>
              <td />
              <th scope="row" className="font-normal">
                {name}
              </th>
              <td className="num font-semibold">{showPoints(points)}</td>
              <td className="num">{showPoints(soFar)}</td>
            </tr>
          ))}
        </tbody>
      </DataTable>
    </Section>
  );
}
