import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Form, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Live } from "@/app/_components/live";
import { Empty, Page, Section } from "@/app/_components/page-frame";
import { RepairCalls } from "@/app/_components/repair-calls";
import { Suited } from "@/app/_components/suited";
import { CallBadge } from "@/app/_components/wizard/ruling-sheet";
import { StepFields } from "@/app/_components/wizard/step-fields";
import { byRepair, type ListedCall } from "@/lib/calls/by-repair";
import { BARE_CALL, SCORE_CORRECTION } from "@/lib/calls/kinds";
import { needsDirector } from "@/lib/calls/status";
import { gameDetails } from "@/lib/club/games/directed-game";
import { type CallSummary, listCalls } from "@/lib/club/calls/calls";
import { procedureFor } from "@/lib/laws/catalog";
import { load } from "@/lib/web/context";
import { callEventAction } from "./actions";

export const metadata: Metadata = { title: "Director calls" };

interface RowProps {
  gameId: string;
  call: CallSummary;
}

function CallButton({ gameId, call }: RowProps): ReactNode {
  const href = `/direct/${gameId}/calls/${call.id}`;
  if (!needsDirector(call.status) || call.veiled) return null;
  if (call.status === "appealed" || call.kind === SCORE_CORRECTION) {
    return (
      <Link href={href} className="btn btn-primary">
        Answer
      </Link>
    );
  }
  return (
    <div className="flex flex-wrap gap-2">
      <Link href={`${href}/rule`} className="btn btn-primary">
        {call.kind === BARE_CALL ? "Take it up" : "Continue"}
      </Link>
      {call.kind === BARE_CALL && (
        <Form action={callEventAction} className="space-y-2">
          <StepFields gameId={gameId} action="withdraw" call={call} />
          <Submit className="btn">Dismiss</Submit>
        </Form>
      )}
    </div>
  );
}

function CallRow({ gameId, call }: RowProps): ReactNode {
  const stretched = needsDirector(call.status) ? "" : "after:absolute after:inset-0";
  return (
    <li className="relative flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
      <div className="min-w-0 flex-1 basis-64">
        <Link
          href={`/direct/${gameId}/calls/${call.id}`}
          className={`link font-semibold ${stretched}`}
        >
          {call.title}
        </Link>{" "}
        <CallBadge status={call.status} overridden={call.overridden} />{" "}
        {call.private && procedureFor(call.kind) && <span className="badge">Directors only</span>}
        <p className="text-sm text-muted">{[call.place, call.sides].filter(Boolean).join(" · ")}</p>
        <p className={call.status === "withdrawn" ? "text-muted line-through" : ""}>
          <Suited>{call.summary}</Suited>
        </p>
      </div>
      <CallButton gameId={gameId} call={call} />
    </li>
  );
}

function CallList(props: {
  title: string;
  gameId: string;
  calls: (CallSummary & ListedCall)[];
}): ReactNode {
  if (props.calls.length === 0) return null;
  return (
    <Section title={props.title}>
      <ul className="rows">
        {byRepair(props.calls).map((calls) => (
          <RepairCalls key={calls[0].id} calls={calls}>
            {calls.map((call) => (
              <CallRow key={call.id} gameId={props.gameId} call={call} />
            ))}
          </RepairCalls>
        ))}
      </ul>
    </Section>
  );
}

export default async function CallsPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await props.params;
  const { version } = await load((ctx) => gameDetails(ctx, id));
  const calls = await load((ctx) => listCalls(ctx, id));
  const open = calls.filter(({ status }) => needsDirector(status));
  const closed = calls.filter((call) => !open.includes(call)).reverse();
  const actions = (
    <>
      <Link href={`/direct/${id}/calls/new`} className="btn btn-primary">
        New call
      </Link>
      <Link href="/direct/rulings" className="btn">
        Rulings book
      </Link>
    </>
  );
  return (
    <Page title="Director calls" actions={actions}>
      <Live gameId={id} version={version} />
      {calls.length === 0 && (
        <Empty>
          No calls yet. When a table needs you, choose “New call”: you are asked one question at a
          time, and nothing changes until you save.
        </Empty>
      )}
      <CallList title="Still need you" gameId={id} calls={open} />
      <CallList title="Closed" gameId={id} calls={closed} />
    </Page>
  );
}
