import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Form, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { Empty, Page, Section } from "@/app/_components/page-frame";
import { Tiles } from "@/app/_components/tiles";
import { getClub } from "@/lib/club/club";
import { directedGame } from "@/lib/club/games/directed-game";
import { listRepairs, type RepairMade } from "@/lib/club/repairs/preview";
import { showInstant } from "@/lib/dates/local-date";
import { isTeamGame } from "@/lib/games/plan";
import { REPAIR_GROUPS } from "@/lib/games/repairs/catalog";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";
import { undoAction } from "./actions";
import { Instructions } from "./instructions";

export const metadata: Metadata = { title: "Repairs" };

function Undo({ gameId, repair }: { gameId: string; repair: RepairMade }): ReactNode {
  return (
    <Form action={undoAction} className="space-y-2">
      <input type="hidden" name="gameId" value={gameId} />
      <Submit name="id" value={repair.id} className="btn">
        Undo<span className="sr-only">: {repair.summary}</span>
      </Submit>
    </Form>
  );
}

function JustMade({ gameId, repair }: { gameId: string; repair: RepairMade }): ReactNode {
  if (repair.undoneAt) return <Notice>Undone: {repair.summary}.</Notice>;
  return (
    <Notice tone="good">
      <p className="font-semibold">{repair.summary}.</p>
      <Instructions steps={repair.steps} />
      <div className="flex flex-wrap items-start gap-2">
        <Link href={`/direct/${gameId}`} className="btn btn-primary">
          Back to the game
        </Link>
        <Undo gameId={gameId} repair={repair} />
      </div>
    </Notice>
  );
}

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Query;
}

export default async function RepairsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { id: gameId } = await params;
  const { made } = await queryOf(searchParams);
  const { plan } = await load((ctx) => directedGame(ctx, gameId));
  const base = `/direct/${gameId}`;
  if (isTeamGame(plan) || plan.seatings.length === 0) {
    return (
      <Page title="Repairs">
        <Empty>
          <p>Repairs are for a pairs game that has its movement.</p>
          <Link href={`${base}/movement`} className="btn btn-primary">
            {isTeamGame(plan) ? "Go to the rounds" : "Choose the movement"}
          </Link>
        </Empty>
      </Page>
    );
  }
  const repairs = await load((ctx) => listRepairs(ctx, gameId));
  const { timeZone } = await load(getClub);
  const justMade = repairs.find((repair) => repair.id === made);
  const earlier = repairs.filter((repair) => repair !== justMade);
  return (
    <Page
      title="Repairs"
      lead="Each shows what it will do first, keeps every score, and can be undone."
    >
      {justMade && <JustMade gameId={gameId} repair={justMade} />}
      {REPAIR_GROUPS.map((group) => (
        <Section key={group.title} title={group.title}>
          <Tiles
            tiles={group.repairs.map(({ kind, title, when }) => {
              return { href: `${base}/repairs/${kind}`, title, text: when };
            })}
          />
        </Section>
      ))}
      {earlier.length > 0 && (
        <Section title="Repairs made">
          <ul className="rows">
            {earlier.map((repair) => (
              <li key={repair.id} className="flex flex-wrap items-start justify-between gap-3">
                <details className="min-w-48 flex-1">
                  <summary>
                    {repair.summary}
                    <span className="block text-sm font-normal text-muted">
                      {showInstant(repair.createdAt, timeZone)}
                    </span>
                  </summary>
                  <Instructions steps={repair.steps} />
                </details>
                {repair.undoneAt ? (
                  <span className="badge mt-3">Undone</span>
                ) : (
                  <Undo gameId={gameId} repair={repair} />
                )}
              </li>
            ))}
          </ul>
        </Section>
      )}
    </Page>
  );
}
