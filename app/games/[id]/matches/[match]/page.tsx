import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { Page } from "@/app/_components/page-frame";
import { PrintButton } from "@/app/_components/print-button";
import type { GameResults } from "@/lib/club/results/results";
import { showPoints } from "@/lib/games/figures";
import { contestantsById, playerNames } from "@/lib/games/names";
import type { Contestant, Match } from "@/lib/games/plan";
import type { ScoredMatch } from "@/lib/games/scored";
import { roundName } from "@/lib/games/swiss/team-matches";
import {
  describeImpPenalties,
  describeMatch,
  teamNumber,
  teamTitle,
} from "@/lib/games/swiss/wording";
import { nameRuns } from "@/lib/movement/wording";
import { backToGame, resultsOf, scorecardPath } from "../../_parts/results";
import { TwoTables } from "./two-tables";

interface Props {
  params: Promise<{ id: string; match: string }>;
}

interface Subject {
  results: GameResults;
  match: Match;
  teams: [home: Contestant, away: Contestant];
  /** Missing until the match is complete. */
  result?: ScoredMatch;
  title: string;
  outcome: string;
}

async function subjectOf({ params }: Props): Promise<Subject> {
  const { id, match: wanted } = await params;
  const results = await resultsOf(id);
  const match = results.record.matches.find((each) =>
    [each.id, encodeURIComponent(each.id)].includes(wanted),
  );
  const contestants = contestantsById(results.record.contestants);
  const [home, away] = [match?.home, match?.away].map((team) => contestants.get(team ?? ""));
  if (!match || !home || !away) notFound();
  const result = results.scored.matches.find((each) => each.match === match.id && each.complete);
  const names = [teamNumber(home), teamNumber(away)] as const;
  const outcome = result ? describeMatch(result, ...names) : "No result yet";
  return { results, match, teams: [home, away], result, title: names.join(" against "), outcome };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { results, match, title, outcome } = await subjectOf(props);
  return { title, description: `${outcome}. ${roundName(match)}, ${backToGame(results).label}.` };
}

export default async function MatchPage(props: Props): Promise<ReactNode> {
  const { results, match, teams, result, title, outcome } = await subjectOf(props);
  const points = [result?.homeVictoryPoints, result?.awayVictoryPoints];
  const entered = results.record.lines.some(
    (line) => line.match === match.id && (line.result ?? line.rulings.length > 0),
  );
  const lead = [
    roundName(match),
    match.boards.length > 0 && nameRuns("Board", match.boards),
    match.threeWay && (match.share ? "Three-way, worth half a match" : "Three-way"),
  ];
  return (
    <Page
      title={title}
      lead={lead.filter(Boolean).join(" · ")}
      back={backToGame(results)}
      actions={<PrintButton />}
      narrow
    >
      <p className="hidden print:block">{backToGame(results).label}</p>
      <div className="card space-y-3 border-l-6 border-l-accent">
        <p className="text-xl font-semibold">{outcome}</p>
        {result?.penaltyImps && (
          <p className="text-sm text-muted">
            {describeImpPenalties(result.penaltyImps, teamNumber(teams[0]), teamNumber(teams[1]))}
          </p>
        )}
        {teams.map((team, side) => (
          <div key={team.id} className="flex items-center justify-between gap-4">
            <p className="min-w-0">
              <Link href={scorecardPath(results, team.id)} className="link">
                {teamTitle(team)}
              </Link>
              <span className="block text-xs text-muted">{playerNames(team)}</span>
            </p>
            {result && (
              <p className="whitespace-nowrap">
                <span className="text-3xl font-semibold text-accent">
                  {showPoints(points[side] ?? null)}
                </span>{" "}
                VP
              </p>
            )}
          </div>
        ))}
      </div>
      {result?.notInMargin && (
        <Notice tone="warn">
          The director has yet to confirm that this margin allows for the ruling on{" "}
          {nameRuns("board", result.notInMargin)}.
        </Notice>
      )}
      {result?.byMargin ? (
        <Notice>This match was scored from its margin, not board by board.</Notice>
      ) : (
        !match.boards.every(results.maySee) && (
          <Notice>The boards are shown once everyone has played them and the game is over.</Notice>
        )
      )}
      {entered && (
        <div className="space-y-2">
          <TwoTables results={results} match={match} teams={teams} />
          <p className="text-sm text-muted">
            Both tables&apos; scores are from North-South&apos;s side.
          </p>
        </div>
      )}
    </Page>
  );
}
