/** What the wizard's and the director's browser keeps. It is apart so that a table's phone does not load it. */
import type { CallDraft } from "@/lib/calls/draft";
import type { CallWork } from "@/lib/device/call-work";
import type { TravelerDraft } from "@/lib/device/traveler-draft";
import { versioned } from "./format";
import { drafts, having, listOf, type Shelf } from "./shelf";

const callDraft = having<CallDraft>({ facts: "object", answered: "array", earlier: "object" });

/** The public wizard's answers, by the kind of ruling. */
export const LAW_DRAFTS = drafts(versioned("answers", callDraft));

type FirstWork = Omit<CallWork, "events"> & { steps: string[] };

/** By `gameId/callId`. */
export const CALL_WORK = drafts(
  versioned("call", having<FirstWork>({ callId: "string", steps: "array", draft: "object" })).next(
    having<CallWork>({ callId: "string", events: "array", draft: "object" }),
    ({ steps, ...work }) => ({ ...work, events: steps }),
  ),
);

const travelerDrafts = listOf(having<TravelerDraft>({ text: "string", seen: "object" }));

/** Each game's, by seating. */
export const TRAVELER_DRAFTS = drafts(
  versioned("travelers", (value) => {
    const bySeating = value as Record<string, TravelerDraft>;
    travelerDrafts(Object.values(bySeating));
    return bySeating;
  }),
);

export const PREFERENCES: Shelf<{ sound?: boolean }> = {
  prefix: "topboard-preferences:",
  format: versioned("preferences", having<{ sound?: boolean }>({})),
};
