import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { Page } from "@/app/_components/page-frame";
import { PrintButton } from "@/app/_components/print-button";
import { History, OutcomeCard, Why } from "@/app/_components/wizard/ruling-sheet";
import { getClub } from "@/lib/club/club";
import { readCall } from "@/lib/club/calls/calls";
import { showDate } from "@/lib/dates/local-date";
import { isTeamGame } from "@/lib/games/plan";
import { load } from "@/lib/web/context";
import { CallActions } from "./call-actions";

export const metadata: Metadata = { title: "Director call" };

export default async function CallPage(props: {
  params: Promise<{ id: string; callId: string }>;
}): Promise<ReactNode> {
  const { id, callId } = await props.params;
  const call = await load((ctx) => readCall(ctx, id, callId));
  const club = await load(getClub);
  const { game } = call;
  return (
    <Page
      title={call.title}
      lead={[call.place, call.sides].filter(Boolean).join(" · ")}
      back={{ href: `/direct/${id}/calls`, label: "Calls" }}
      actions={<PrintButton />}
      narrow
    >
      <p className="hidden print:block">
        {club.name} · {game.title} · {showDate(game.date)}
      </p>
      <OutcomeCard {...call} callsPath={`/direct/${id}/calls`} />
      {call.doubtful && (
        <Notice tone="warn">
          With the corrected result, your answers would not lead to this ruling. Amend it to check
          them.
        </Notice>
      )}
      {!call.veiled && (
        <div key={call.baseId} className="space-y-3 print:hidden">
          <CallActions call={call} />
        </div>
      )}
      <Why {...call} />
      <History history={call.history} timeZone={club.timeZone} />
      {call.board !== null && !isTeamGame(game) && (
        <Link href={`/direct/${id}/travelers?board=${call.board}`} className="btn">
          Traveler for board {call.board}
        </Link>
      )}
    </Page>
  );
}
