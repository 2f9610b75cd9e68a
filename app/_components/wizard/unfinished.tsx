import type { ReactNode } from "react";
import type { Desk } from "@/lib/calls/desk";
import { titleOfKind } from "@/lib/calls/kinds";
import { showLocation } from "@/lib/calls/location";
import { sectionCount } from "@/lib/games/names";
import { procedureFor } from "@/lib/laws/catalog";
import { Section } from "../page-frame";
import { DeviceLink, NO_BOARD } from "./device-link";
import { readAllKept } from "./kept-draft";
import { isCurrent, type Work } from "./use-call";

/** What this device has sent outranks the page, which may be a copy kept from earlier. */
function unfinishedCalls({
  gameId,
  calls,
}: Desk): { id: string; kind: string; seatingId: string | null }[] {
  const saved = (id: string): Desk["calls"][number] | null =>
    calls.find((call) => call.id === id) ?? null;
  const ahead = readAllKept<Work>(`${gameId}/`).filter((work) => {
    const call = saved(work.callId);
    return work.steps.length > 0 && isCurrent(work, call) && work.steps.at(-1) !== call?.baseId;
  });
  return [
    ...calls
      .filter(
        ({ status, kind }) => (status === "open" || status === "waiting") && procedureFor(kind),
      )
      .filter(({ id }) => !ahead.some(({ callId }) => callId === id)),
    ...ahead
      .filter(({ ruledBy, draft }) => !ruledBy && draft.facts.kind)
      .map(({ callId, draft, seatingId }) => ({
        id: callId,
        kind: String(draft.facts.kind),
        seatingId,
      })),
  ];
}

/** Calls to go back to, which can be reached from here even with no network. */
export function Unfinished({ desk }: { desk: Desk }): ReactNode {
  const calls = unfinishedCalls(desk);
  if (calls.length === 0) return null;
  return (
    <Section title="Or go back to">
      {calls.map(({ id, kind, seatingId }) => {
        const line = desk.record.lines.find((each) => each.id === seatingId);
        return (
          <DeviceLink
            key={id}
            query={{ seating: seatingId ?? NO_BOARD, call: id }}
            className="card py-3 sm:py-3"
          >
            <span className="font-semibold text-accent">{titleOfKind(kind)}</span>{" "}
            {line && showLocation(line, sectionCount(desk.record.lines))}
          </DeviceLink>
        );
      })}
    </Section>
  );
}
