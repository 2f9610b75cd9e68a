/** A call being ruled in a game: its answers on this device, and the events sent about it. */
import type { CallEventInput } from "@/lib/calls/call-event";
import {
  type Desk,
  givenFacts,
  knownFacts,
  type SavedCall,
  type WizardSetup,
  withRevokesBeside,
} from "@/lib/calls/desk";
import { type CallDraft, resumeDraft, startDraft, stepOf } from "@/lib/calls/draft";
import { boardFacts, resultFacts } from "@/lib/calls/effects";
import { titleOfKind } from "@/lib/calls/kinds";
import { showLocation } from "@/lib/calls/location";
import { isDecided } from "@/lib/calls/status";
import { isDeepEqual } from "@/lib/equality/deep-equal";
import { sectionCount } from "@/lib/games/names";
import { procedureFor } from "@/lib/laws/catalog";
import type { Write } from "./write";

export interface CallWork {
  callId: string;
  seatingId: string | null;
  /** The table's entry that the answers began from. */
  entryId?: string | null;
  /** The call's events that this device knows of, oldest first. The last is the next one's base. */
  events: string[];
  /** The event that carried the finished ruling. */
  ruledBy?: string;
  /** The refused event that these answers came from. */
  reopened?: string;
  draft: CallDraft;
  alsoAt: string[];
  note: string;
}

type RuleEvent = Extract<CallEventInput, { action: "rule" }>;

export function isAmending({ call }: Pick<WizardSetup, "call">): boolean {
  return call !== null && isDecided(call.status);
}

export function blankDraft(setup: WizardSetup): CallDraft {
  return startDraft(knownFacts(setup));
}

function savedDraft(setup: WizardSetup): CallDraft {
  const { call } = setup;
  if (!call || !procedureFor(call.facts.kind)) return blankDraft(setup);
  if (call.facts.tricks !== undefined || isDecided(call.status)) {
    return resumeDraft(call.facts, givenFacts(setup));
  }
  // The tricks are asked for: a table that has had a ruling may have entered the adjusted count.
  const { tricks, ...known } = blankDraft(setup).facts;
  return resumeDraft({ ...call.facts, ended: known.ended ?? call.facts.ended }, known);
}

/** The call as the server has it. */
export function savedWork(setup: WizardSetup): CallWork {
  const { callId, call, line, entryId } = setup;
  return {
    callId,
    seatingId: line?.id ?? null,
    entryId,
    events: call ? [call.baseId] : [],
    draft: savedDraft(setup),
    alsoAt: call?.alsoAt ?? [],
    note: "",
  };
}

/** False once the call has moved on without this device. */
function isCurrent(work: CallWork, call: SavedCall | null): boolean {
  return call === null || work.events.includes(call.baseId);
}

/** Earlier answers, on the board as it is now. An old count must never undo a correction. */
function rebased(work: CallWork, setup: WizardSetup): CallWork {
  const { line, entryId } = setup;
  const seatingId = line?.id ?? null;
  if (!line) return { ...work, seatingId, entryId, alsoAt: [] };
  const { facts, answered } = work.draft;
  const sameSeating = work.seatingId === seatingId;
  const newer = Object.entries(work.entryId === entryId ? {} : resultFacts(line.result)).filter(
    ([fact]) => fact in facts && (isAmending(setup) || !answered.includes(fact)),
  );
  const board = boardFacts(line);
  const known = sameSeating ? {} : blankDraft(setup).facts;
  const draft = {
    ...work.draft,
    facts: withRevokesBeside(setup, { ...known, ...facts, ...Object.fromEntries(newer), ...board }),
    answered: answered.filter((fact) => !(fact in board)),
  };
  return { ...work, seatingId, entryId, draft, alsoAt: sameSeating ? work.alsoAt : [] };
}

export function refusedWrites(writes: Write[], callId: string): Write[] {
  return writes.filter(({ state, body }) => {
    const event = body as RuleEvent;
    return state === "refused" && event.action === "rule" && event.callId === callId;
  });
}

/** A refused ruling starts again from the call as it now stands, with the same answers. */
function reopened(setup: WizardSetup, kept: CallWork | null, { id, body }: Write): CallWork {
  const { facts, alsoAt = [], note = "", seatingId = null, entryId } = body as RuleEvent;
  const saved = savedWork(setup);
  const known = givenFacts(setup);
  const answers =
    kept && (kept.reopened === id || kept.events.includes(id))
      ? kept
      : { ...saved, seatingId, entryId, draft: resumeDraft(facts, known), alsoAt, note };
  return rebased({ ...answers, events: saved.events, ruledBy: undefined, reopened: id }, setup);
}

/** What the wizard opens with: a refused ruling, or the kept answers, or the saved call. */
export function openWork(setup: WizardSetup, kept: CallWork | null, writes: Write[]): CallWork {
  const refused = refusedWrites(writes, setup.callId).at(-1);
  if (refused) return reopened(setup, kept, refused);
  const { call } = setup;
  const saved = savedWork(setup);
  if (!kept || !isCurrent(kept, call)) return saved;
  const adds =
    kept.draft.facts.kind &&
    (kept.seatingId === saved.seatingId || kept.seatingId === null) &&
    !(call && kept.ruledBy === call.baseId) &&
    (kept.draft.begun !== undefined || !isDeepEqual(kept.draft.facts, call?.facts));
  return adds ? rebased(kept, setup) : { ...saved, events: kept.events };
}

/** Whether the answers differ from those last sent or, failing that, from the saved call's. */
export function isUnsaved(work: CallWork, setup: WizardSetup, sent?: Write): boolean {
  if (!work.draft.facts.kind) return false;
  const { facts } = sent && sent.state !== "refused" ? (sent.body as RuleEvent) : savedDraft(setup);
  return !isDeepEqual(work.draft.facts, facts);
}

/** The write that saves the answers. It takes the place of any that were refused. */
export function withSave(
  work: CallWork,
  setup: WizardSetup,
  id: string,
  refused: Write[],
): { work: CallWork; write: Omit<Write, "order" | "state"> } {
  const { gameId, callId, line, entryId, record } = setup;
  const { draft, alsoAt, note } = work;
  const events = work.events.filter((each) => !refused.some((write) => write.id === each));
  const body: RuleEvent = {
    id,
    callId,
    baseId: events.at(-1),
    action: "rule",
    seatingId: line?.id,
    entryId,
    seen: line ? { board: line.board, ns: line.ns, ew: line.ew } : undefined,
    facts: draft.facts,
    alsoAt,
    note,
  };
  const title = titleOfKind(String(draft.facts.kind));
  const label = line ? `${showLocation(line, sectionCount(record.lines))}: ${title}` : title;
  const ruledBy = stepOf(draft).step === "done" ? id : undefined;
  return {
    work: { ...work, events: [...events, id], ruledBy, reopened: undefined },
    write: { id, url: `/api/v1/games/${encodeURIComponent(gameId)}/calls`, body, label },
  };
}

export interface UnfinishedCall extends Pick<SavedCall, "id" | "kind" | "seatingId"> {
  /** Its answers are on this device and nowhere else. */
  onlyHere: boolean;
}

/** What this device has done outranks the page, which may be a copy kept from earlier. */
export function unfinishedCalls({ calls }: Desk, kept: CallWork[]): UnfinishedCall[] {
  const own = kept.flatMap((work) => {
    const call = calls.find(({ id }) => id === work.callId) ?? null;
    if (!isCurrent(work, call)) return [];
    const ahead = work.events.at(-1) !== call?.baseId;
    return ahead || !procedureFor(call?.kind) ? { ...work, onlyHere: !ahead } : [];
  });
  return [
    ...calls
      .filter(
        ({ status, kind }) => (status === "open" || status === "waiting") && procedureFor(kind),
      )
      .filter(({ id }) => !own.some(({ callId }) => callId === id))
      .map(({ id, kind, seatingId }) => ({ id, kind, seatingId, onlyHere: false })),
    ...own
      .filter(({ ruledBy, draft }) => !ruledBy && draft.facts.kind)
      .map(({ callId, draft, seatingId, onlyHere }) => ({
        id: callId,
        kind: String(draft.facts.kind),
        seatingId,
        onlyHere,
      })),
  ];
}
