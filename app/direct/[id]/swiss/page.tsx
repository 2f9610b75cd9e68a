import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Live } from "@/app/_components/live";
import { Empty, Page } from "@/app/_components/page-frame";
import { versionOf } from "@/lib/club/edits";
import { type TeamsOverview, teamsOverview } from "@/lib/club/swiss/overview";
import { setUpValues } from "@/lib/club/swiss/rounds";
import { isTeamGame } from "@/lib/games/plan";
import { scaleOf } from "@/lib/games/standings/score-match";
import { VICTORY_POINT_SCALE_NAMES } from "@/lib/scoring/victory-points";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";
import { NextDraw } from "./next-draw";
import { Rounds, TakeBack } from "./rounds";
import { SetUp } from "./set-up";
import { BarredTeams, LateTeams, TeamChanges } from "./team-changes";

export const metadata: Metadata = { title: "Rounds" };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Query;
}

function Format({ overview: { game, plan } }: { overview: TeamsOverview }): ReactNode {
  const saved = setUpValues(plan) ?? undefined;
  return (
    <SetUp
      key={saved && `${saved.rounds} ${saved.boardsPerRound} ${saved.oddTeams}`}
      gameId={game.id}
      teams={plan.contestants.filter(({ withdrawnFrom }) => !withdrawnFrom).length}
      scale={scaleOf(plan.settings)}
      saved={saved}
      base={saved && versionOf(saved)}
      drawn={plan.matches.length > 0}
    />
  );
}

export default async function RoundsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { id } = await params;
  const query = await queryOf(searchParams);
  const overview = await load((ctx) => teamsOverview(ctx, id, query));
  const { game, plan, matches, nextRound, proposal } = overview;
  const base = `/direct/${id}`;
  if (!isTeamGame(plan) || game.status === "cancelled") redirect(base);
  const [movement] = plan.movements;
  const drawn = matches.length > 0;

  if (!drawn && (!movement || plan.contestants.length < 2)) {
    return (
      <Page title="Set up the rounds" narrow>
        <Live gameId={id} version={game.version} />
        {plan.contestants.length < 2 ? (
          <Empty>
            <p>A team game needs at least two teams.</p>
            <Link href={`${base}/check-in`} className="btn btn-primary">
              Check teams in
            </Link>
          </Empty>
        ) : (
          <Format overview={overview} />
        )}
      </Page>
    );
  }

  const lead = [
    `${plan.contestants.length} teams`,
    movement && `${movement.name}, ${movement.rounds} × ${movement.boardsPerRound} boards`,
    `${VICTORY_POINT_SCALE_NAMES[scaleOf(plan.settings)]} scale`,
  ];
  const links = drawn && (
    <>
      <Link href={`/games/${id}`} className="btn">
        Wall chart
      </Link>
      <Link href={`/room/${id}`} className="btn" target="_blank">
        Room display
      </Link>
      <Link href={`${base}/tables/phones`} className="btn">
        Table phones
      </Link>
      <Link href={`${base}/travelers`} className="btn">
        Type boards
      </Link>
    </>
  );
  const published = game.status === "published";
  return (
    <Page title="Rounds" lead={lead.filter(Boolean).join(" · ")} actions={links}>
      <Live gameId={id} version={game.version} />
      {drawn &&
        !published &&
        nextRound === null &&
        matches.every(({ result }) => result && !result.notInMargin) && (
          <div className="card flex flex-wrap items-center justify-between gap-4 border-l-6 border-l-accent">
            <p className="text-lg">Every match is scored.</p>
            <Link href={`${base}/publish`} className="btn btn-primary">
              Check and publish
            </Link>
          </div>
        )}
      {!published && <LateTeams overview={overview} />}
      <BarredTeams overview={overview} />
      {proposal && !published && (
        <NextDraw overview={overview} proposal={proposal} lot={query.lot} />
      )}
      {drawn && <Rounds overview={overview} />}
      {movement && !published && (
        <div className="space-y-2 border-t border-line pt-6">
          <div className="flex flex-wrap items-start gap-2">
            {nextRound !== null && !proposal && (
              <Link href={`${base}/swiss?round=${nextRound}`} className="btn">
                Draw round {nextRound} without waiting
              </Link>
            )}
            <TakeBack overview={overview} />
          </div>
          <details>
            <summary>A late or leaving team</summary>
            <TeamChanges overview={overview} />
          </details>
          <details>
            <summary>Change the rounds or the scale</summary>
            <Format overview={overview} />
          </details>
        </div>
      )}
    </Page>
  );
}
