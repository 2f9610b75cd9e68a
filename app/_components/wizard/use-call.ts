/** Joins the wizard's pure state to what the device keeps, and to the queue. */
import { useEffect, useState } from "react";
import type { WizardSetup } from "@/lib/calls/desk";
import type { CallDraft } from "@/lib/calls/draft";
import {
  blankDraft,
  type CallWork,
  isUnsaved,
  openWork,
  refusedWrites,
  savedWork,
  withSave,
} from "@/lib/device/call-work";
import type { Write } from "@/lib/device/write";
import { CALL_WORK } from "@/lib/stored/browser-director";
import { keep, recall } from "@/lib/web/kept/store";
import { newId } from "@/lib/web/new-id";
import { discard, enqueue, queuedWrites } from "@/lib/web/send/queue";
import { useQueue } from "@/lib/web/send/use-queue";

export interface CallInHand {
  work: CallWork;
  update: (change: Partial<CallWork>) => void;
  startOver: () => void;
  /** Goes back to the call as the server has it. */
  abandon: () => void;
  /** With `last`, the director is done with the wizard for now. */
  save: (draft: CallDraft, last: boolean) => void;
  /** The latest event sent about these answers. */
  sent: Write | undefined;
  /** The refused ruling that has been reopened here. */
  refused: Write | undefined;
  unsaved: boolean;
  /** The page opened with answers that were not saved. */
  resumed: boolean;
  finished: boolean;
}

export function useCall(setup: WizardSetup): CallInHand {
  const { gameId, callId, call } = setup;
  const key = `${gameId}/${callId}`;
  const [work, setWork] = useState(() => openWork(setup, recall(CALL_WORK, key), queuedWrites()));
  const [lastId, setLastId] = useState(work.ruledBy);
  const writes = useQueue();
  const sent = writes.findLast(({ id }) => work.events.includes(id));
  const refused = refusedWrites(writes, callId);
  const unsaved = isUnsaved(work, setup, sent);
  const [resumed, setResumed] = useState(unsaved);
  const [begun, setBegun] = useState(false);
  if (!begun && work.draft.answered.length > 0) setBegun(true);

  useEffect(() => {
    if (begun) keep(CALL_WORK, key, work);
  }, [key, begun, work]);

  // A new call puts its id in the address, so that a reload comes back to the same draft.
  useEffect(() => {
    const query = new URLSearchParams(location.search);
    if (call || !begun || query.has("call")) return;
    query.set("call", callId);
    history.replaceState(null, "", `?${query}`);
  }, [call, callId, begun]);

  const update: CallInHand["update"] = (change) =>
    setWork({ ...work, ruledBy: undefined, ...change });
  return {
    work,
    update,
    startOver: () => update({ draft: blankDraft(setup), alsoAt: [] }),
    abandon() {
      for (const { id } of refused) discard(id);
      setWork(savedWork(setup));
      setResumed(false);
    },
    save(draft, last) {
      const next = withSave({ ...work, draft }, setup, newId(), refused);
      void enqueue(next.write);
      for (const { id } of refused) discard(id);
      setWork(next.work);
      if (last) setLastId(next.write.id);
    },
    sent,
    refused: refused.find(({ id }) => id === work.reopened),
    unsaved,
    resumed,
    finished: sent !== undefined && sent.id === lastId && sent.state !== "refused",
  };
}
