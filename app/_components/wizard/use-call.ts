/** A call being ruled in a game: its draft on the device, and its steps on their way to the server. */
import { useEffect, useState } from "react";
import { type Draft, resumeDraft, startDraft } from "@/lib/calls/draft";
import { boardFacts, resultFacts } from "@/lib/calls/effects";
import { titleOfKind } from "@/lib/calls/kinds";
import { showPlace } from "@/lib/calls/place";
import { isDecided } from "@/lib/calls/status";
import type { WizardSetup } from "@/lib/club/rulings/wizard";
import { isDeepEqual } from "@/lib/equality/deep-equal";
import { procedureFor } from "@/lib/laws/catalog";
import { newId } from "@/lib/web/new-id";
import { discard, type QueueItem } from "@/lib/web/queue/queue";
import { useQueue } from "@/lib/web/queue/use-queue";
import { keep, readKept } from "./kept-draft";
import { sendCallStep } from "./send-step";

export interface Work {
  callId: string;
  /** The call's steps that this device knows of, oldest first. The last is the next one's base. */
  steps: string[];
  draft: Draft;
  alsoAt: string[];
  note: string;
}

function blankDraft({ line }: WizardSetup): Draft {
  return startDraft(line ? { ...boardFacts(line), ...resultFacts(line.result) } : {});
}

function firstDraft(setup: WizardSetup): Draft {
  const { line, call } = setup;
  if (!call || !procedureFor(call.facts.kind)) return blankDraft(setup);
  if (call.facts.tricks !== undefined || isDecided(call.status)) {
    return resumeDraft(call.facts, line ? boardFacts(line) : {});
  }
  // The tricks are asked for: a table that has had a ruling may have entered the adjusted count.
  const { tricks, ...known } = blankDraft(setup).facts;
  return resumeDraft({ ...call.facts, ended: known.ended ?? call.facts.ended }, known);
}

function freshWork(setup: WizardSetup): Work {
  const { call } = setup;
  return {
    callId: call?.id ?? newId(),
    steps: call ? [call.baseId] : [],
    draft: firstDraft(setup),
    alsoAt: call?.alsoAt ?? [],
    note: "",
  };
}

function keyOf({ gameId, line }: WizardSetup, callId: string | undefined): string {
  return [gameId, line?.id, callId].join("/");
}

/** A kept draft is dropped if it adds nothing to the saved call, or the call has moved on. */
function keptWork(setup: WizardSetup): Work | null {
  const { call, others } = setup;
  const kept = readKept<Work>(keyOf(setup, call?.id));
  if (!kept?.draft.facts.kind || isDeepEqual(kept.draft.facts, call?.facts)) return null;
  const current = call
    ? kept.steps.includes(call.baseId)
    : !others.some(({ id }) => id === kept.callId);
  return current ? kept : null;
}

export interface CallInHand {
  work: Work;
  update: (change: Partial<Work>) => void;
  startOver: () => void;
  /** With `last`, the director is done with the wizard for now. */
  save: (draft: Draft, last: boolean) => void;
  /** The latest step sent from this page. */
  sent: QueueItem | undefined;
  finished: boolean;
}

export function useCall(setup: WizardSetup): CallInHand {
  const { gameId, line, entryId, call } = setup;
  const [work, setWork] = useState(() => keptWork(setup) ?? freshWork(setup));
  const [lastId, setLastId] = useState<string>();
  const mine = useQueue().filter(({ id }) => work.steps.includes(id));
  const sent = mine.at(-1);
  const finished = sent !== undefined && sent.id === lastId && sent.state !== "refused";
  const onServer = call !== null || mine.some(({ state }) => state === "sent");
  const { callId } = work;

  useEffect(() => {
    if (onServer && !call) keep(keyOf(setup, undefined), null);
    keep(keyOf(setup, onServer ? callId : undefined), finished ? null : work);
  }, [setup, call, callId, onServer, finished, work]);

  // From its first save the call has an address of its own, which a reload comes back to.
  useEffect(() => {
    if (onServer && !call && !finished) {
      history.replaceState(null, "", `/direct/${gameId}/calls/${callId}/rule`);
    }
  }, [call, callId, gameId, onServer, finished]);

  function save(draft: Draft, last: boolean): void {
    const refused = mine.filter(({ state }) => state === "refused").map(({ id }) => id);
    refused.forEach(discard);
    const steps = work.steps.filter((id) => !refused.includes(id));
    const id = newId();
    const { alsoAt, note } = work;
    const { facts } = draft;
    setWork({ ...work, draft, steps: [...steps, id] });
    if (last) setLastId(id);
    const title = titleOfKind(String(facts.kind));
    void sendCallStep(
      gameId,
      {
        id,
        callId,
        baseId: steps.at(-1),
        action: "rule",
        seatingId: line?.id,
        entryId,
        facts,
        alsoAt,
        note,
      },
      line ? `${showPlace(line)}: ${title}` : title,
    );
  }

  return {
    work,
    update: (change) => setWork({ ...work, ...change }),
    startOver: () => setWork({ ...work, draft: blankDraft(setup), alsoAt: [] }),
    save,
    sent,
    finished,
  };
}
