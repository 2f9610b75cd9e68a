import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Page } from "@/app/_components/page-frame";
import { PrintButton } from "@/app/_components/print-button";
import { History, OutcomeCard, Why } from "@/app/_components/wizard/ruling-sheet";
import { getClub } from "@/lib/club/club";
import { rulingStory } from "@/lib/club/calls/public";
import { showDate } from "@/lib/dates/local-date";
import { load } from "@/lib/web/context";

export const metadata: Metadata = { title: "Why this ruling?" };

export default async function RulingPage(props: {
  params: Promise<{ id: string; callId: string }>;
}): Promise<ReactNode> {
  const { id, callId } = await props.params;
  const ruling = await load((ctx) => rulingStory(ctx, id, callId));
  const { timeZone } = await load(getClub);
  const { game, board, history } = ruling;
  return (
    <Page
      title={`${ruling.title} on board ${board}`}
      lead={`${ruling.sides} · ${game.title}, ${showDate(game.date, "medium")}`}
      back={{ href: `/games/${id}/boards/${board}`, label: `Board ${board}` }}
      narrow
    >
      <OutcomeCard {...ruling} callsPath={`/games/${id}/rulings`} />
      <Why {...ruling} />
      {history.length > 1 && <History history={history} timeZone={timeZone} />}
      <div className="flex flex-wrap gap-2 print:hidden">
        {ruling.status === "ruled" && !ruling.decidedBy && (
          <Link href={`/games/${id}/request?call=${callId}`} className="btn">
            Appeal this ruling
          </Link>
        )}
        <Link href="/learn" className="btn">
          Learn the Laws
        </Link>
        <PrintButton />
      </div>
    </Page>
  );
}
