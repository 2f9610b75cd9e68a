import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { Empty, Page, Section } from "@/app/_components/page-frame";
import { Suited } from "@/app/_components/suited";
import { CallBadge } from "@/app/_components/wizard/ruling-sheet";
import { getClub } from "@/lib/club/club";
import { type OwnRequest, type RequestOptions, requestOptions } from "@/lib/club/calls/requests";
import { showDate, showInstant } from "@/lib/dates/local-date";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";
import { AppealForms, CorrectionForm } from "./forms";

export const metadata: Metadata = { title: "Corrections and appeals" };

function Sent({ request }: { request: OwnRequest | undefined }): ReactNode {
  if (request?.answer !== null) return null;
  return (
    <div id="sent" className="scroll-mt-96">
      <Notice tone="good">
        <p className="font-semibold">
          Your {request.status === "appealed" ? "appeal" : "request"} about board {request.board}{" "}
          has been sent.
        </p>
        <p>The answer will appear on this page, and by email if you get the club’s email.</p>
      </Notice>
    </div>
  );
}

function Requests({ requests }: { requests: OwnRequest[] }): ReactNode {
  if (requests.length === 0) return null;
  return (
    <Section title="What you have asked">
      <ul className="rows">
        {requests.map(({ id, title, board, status, asked, summary, answer, overridden }) => (
          <li key={id} className="space-y-1">
            <h3>
              {title} on board {board} <CallBadge status={status} overridden={overridden} />
            </h3>
            <p className="text-sm text-muted">You wrote: “{asked}”</p>
            {answer === null && <p>The director has it, and has yet to answer.</p>}
            {answer !== null && status !== "withdrawn" && (
              <p>
                <Suited>{summary}</Suited>
              </p>
            )}
            {answer && <p>The director says: “{answer}”</p>}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Ask(props: RequestOptions & { seatingId?: string; callId?: string }): ReactNode {
  if (!props.open) return <Empty>If something is still wrong, speak to the director.</Empty>;
  if (!props.signedIn) {
    const query = props.callId ? `?call=${props.callId}` : "";
    const next = encodeURIComponent(`/games/${props.game.id}/request${query}`);
    return (
      <Empty>
        <p>
          Sign in to ask about a board you played. Or tell the director, who can write it down for
          you.
        </p>
        <Link href={`/sign-in?next=${next}`} className="btn btn-primary">
          Sign in
        </Link>
      </Empty>
    );
  }
  if (props.boards.length === 0) {
    return (
      <Empty>
        This game has no finished board of yours. If you played in it, speak to the director.
      </Empty>
    );
  }
  return (
    <>
      {props.callId && props.appealable.length === 0 && (
        <Notice>You can appeal a ruling once, and only on a finished board of yours.</Notice>
      )}
      <AppealForms {...props} />
      <CorrectionForm {...props} />
    </>
  );
}

export default async function RequestPage(props: {
  params: Promise<{ id: string }>;
  searchParams: Query;
}): Promise<ReactNode> {
  const { id } = await props.params;
  const { seating, sent, call } = await queryOf(props.searchParams);
  const options = await load((ctx) => requestOptions(ctx, id, call));
  const { timeZone } = await load(getClub);
  const { game, deadline, open } = options;
  const until = deadline && showInstant(deadline, timeZone);
  const period = open ? `You can ask until ${until}` : `The time to ask ended ${until}`;
  return (
    <Page
      title="Corrections and appeals"
      lead={
        until
          ? `${period} (Laws 79C and 92B).`
          : "You can ask now, and for a time after the results are published."
      }
      back={{ href: `/games/${id}`, label: `${game.title}, ${showDate(game.date, "short")}` }}
      narrow
    >
      <Sent request={options.requests.find((request) => request.id === sent)} />
      <Requests requests={options.requests} />
      <Ask key={sent} {...options} seatingId={seating} callId={call} />
    </Page>
  );
}
