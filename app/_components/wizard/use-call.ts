/** A call being ruled in a game: its draft on the device, and its steps on their way to the server. */
import { useEffect, useState } from "react";
import { type CallDraft, resumeDraft, startDraft, stepOf } from "@/lib/calls/draft";
import { boardFacts, resultFacts } from "@/lib/calls/effects";
import { titleOfKind } from "@/lib/calls/kinds";
import { showLocation } from "@/lib/calls/location";
import { sectionCount } from "@/lib/games/names";
import { isDecided } from "@/lib/calls/status";
import type { SavedCall, WizardSetup } from "@/lib/calls/desk";
import { isDeepEqual } from "@/lib/equality/deep-equal";
import { procedureFor } from "@/lib/laws/catalog";
import { newId } from "@/lib/web/new-id";
import { discard, type QueueItem } from "@/lib/web/queue/queue";
import { useQueue } from "@/lib/web/queue/use-queue";
import { keep, readKept } from "./kept-draft";
import { sendCallEvent } from "./send-event";

export interface Work {
  callId: string;
  seatingId: string | null;
  /** The call's steps that this device knows of, oldest first. The last is the next one's base. */
  steps: string[];
  /** The step that carried the finished ruling. */
  ruledBy?: string;
  draft: CallDraft;
  alsoAt: string[];
  note: string;
}

function blankDraft({ line }: WizardSetup): CallDraft {
  return startDraft(line ? { ...boardFacts(line), ...resultFacts(line.result) } : {});
}

function firstDraft(setup: WizardSetup): CallDraft {
  const { line, call } = setup;
  if (!call || !procedureFor(call.facts.kind)) return blankDraft(setup);
  if (call.facts.tricks !== undefined || isDecided(call.status)) {
    return resumeDraft(call.facts, line ? boardFacts(line) : {});
  }
  // The tricks are asked for: a table that has had a ruling may have entered the adjusted count.
  const { tricks, ...known } = blankDraft(setup).facts;
  return resumeDraft({ ...call.facts, ended: known.ended ?? call.facts.ended }, known);
}

/** False once the call has moved on without this device. */
export function isCurrent(work: Work, call: SavedCall | null): boolean {
  return call === null || work.steps.includes(call.baseId);
}

function keyOf({ gameId, callId }: WizardSetup): string {
  return `${gameId}/${callId}`;
}

/** The kept draft, unless it is out of date or adds nothing to the saved call. */
function firstWork(setup: WizardSetup): Work {
  const { callId, call, line } = setup;
  const seatingId = line?.id ?? null;
  const steps = call ? [call.baseId] : [];
  const fresh = {
    callId,
    seatingId,
    steps,
    draft: firstDraft(setup),
    alsoAt: call?.alsoAt ?? [],
    note: "",
  };
  const kept = readKept<Work>(keyOf(setup));
  if (!kept || !isCurrent(kept, call)) return fresh;
  const adds =
    kept.draft.facts.kind &&
    kept.seatingId === seatingId &&
    !isDeepEqual(kept.draft.facts, call?.facts);
  return adds ? kept : { ...fresh, steps: kept.steps };
}

export interface CallInHand {
  work: Work;
  update: (change: Partial<Work>) => void;
  startOver: () => void;
  /** With `last`, the director is done with the wizard for now. */
  save: (draft: CallDraft, last: boolean) => void;
  /** The latest step sent from this page. */
  sent: QueueItem | undefined;
  finished: boolean;
}

export function useCall(setup: WizardSetup): CallInHand {
  const { gameId, callId, line, entryId, call } = setup;
  const [work, setWork] = useState(() => firstWork(setup));
  const [lastId, setLastId] = useState(work.ruledBy);
  const mine = useQueue().filter(({ id }) => work.steps.includes(id));
  const sent = mine.at(-1);
  const finished = sent !== undefined && sent.id === lastId && sent.state !== "refused";
  const key = keyOf(setup);
  const [begun, setBegun] = useState(false);
  if (!begun && work.draft.answered.length > 0) setBegun(true);

  useEffect(() => {
    if (begun) keep(key, work);
  }, [key, begun, work]);

  // A new call puts its id in the address, so that a reload comes back to the same draft.
  useEffect(() => {
    const query = new URLSearchParams(location.search);
    if (call || !begun || query.has("call")) return;
    query.set("call", callId);
    history.replaceState(null, "", `?${query}`);
  }, [call, callId, begun]);

  function save(draft: CallDraft, last: boolean): void {
    const refused = mine.filter(({ state }) => state === "refused").map(({ id }) => id);
    refused.forEach(discard);
    const steps = work.steps.filter((id) => !refused.includes(id));
    const id = newId();
    const { alsoAt, note } = work;
    const { facts } = draft;
    const ruledBy = stepOf(draft).step === "done" ? id : undefined;
    setWork({ ...work, draft, steps: [...steps, id], ruledBy });
    if (last) setLastId(id);
    const title = titleOfKind(String(facts.kind));
    void sendCallEvent(
      gameId,
      {
        id,
        callId,
        baseId: steps.at(-1),
        action: "rule",
        seatingId: line?.id,
        entryId,
        seen: line ? { board: line.board, ns: line.ns, ew: line.ew } : undefined,
        facts,
        alsoAt,
        note,
      },
      line ? `${showLocation(line, sectionCount(setup.record.lines))}: ${title}` : title,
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
