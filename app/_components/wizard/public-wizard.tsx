"use client";

/** The wizard with no game attached. Nothing is sent anywhere: the link holds the facts. */
import { type ReactNode, useState } from "react";
import { type CallDraft, goBack, startDraft, stepOf } from "@/lib/calls/draft";
import { sharePath } from "@/lib/calls/share";
import { LAW_DRAFTS } from "@/lib/stored/browser-director";
import { keep, recall } from "@/lib/web/kept/store";
import { useInBrowser } from "@/lib/web/kept/use-kept";
import { useBackButton } from "@/lib/web/use-back-button";
import { CopyLink } from "../copy-link";
import { Link } from "../link";
import { Wizard } from "./wizard";

function Share({ draft }: { draft: CallDraft }): ReactNode {
  const path = sharePath(draft.facts);
  return (
    <div className="space-y-2">
      <h3>Share this ruling</h3>
      <CopyLink link={location.origin + path} />
      <Link href={path} className="btn btn-primary w-full">
        See why, step by step
      </Link>
    </div>
  );
}

function Started({ kind }: { kind: string }): ReactNode {
  const [draft, setDraft] = useState(() => recall(LAW_DRAFTS, kind) ?? startDraft({ kind }));
  function change(next: CallDraft): void {
    // A finished ruling is not kept, so that the next visit starts a new one.
    keep(LAW_DRAFTS, kind, stepOf(next).step === "done" ? null : next);
    setDraft(next);
  }
  useBackButton(draft.answered.length > 0, () => change(goBack(draft)));
  return (
    <Wizard
      draft={draft}
      onChange={change}
      onStartOver={() => change(startDraft({ kind }))}
      whenDone={() => <Share draft={draft} />}
    />
  );
}

export function PublicWizard({ kind }: { kind: string }): ReactNode {
  return <div>{useInBrowser() && <Started key={kind} kind={kind} />}</div>;
}
