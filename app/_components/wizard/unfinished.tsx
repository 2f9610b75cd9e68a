import { type ReactNode, useSyncExternalStore } from "react";
import type { Desk, WizardSetup } from "@/lib/calls/desk";
import { titleOfKind } from "@/lib/calls/kinds";
import { showLocation } from "@/lib/calls/location";
import { unfinishedCalls } from "@/lib/device/call-work";
import { sectionCount } from "@/lib/games/names";
import { CALL_WORK } from "@/lib/stored/browser-director";
import { keep, recallAll, revision, watch } from "@/lib/web/kept/store";
import { Section } from "../page-frame";
import { DeviceLink, NO_BOARD } from "./device-link";

/**
 * Calls to go back to, which can be reached from here even with no network. With `on`, only those
 * on that board which the server does not know of.
 */
export function Unfinished({ desk, on }: { desk: Desk; on?: WizardSetup }): ReactNode {
  useSyncExternalStore(watch, revision);
  const calls = unfinishedCalls(desk, recallAll(CALL_WORK, `${desk.gameId}/`)).filter(
    ({ id, seatingId, onlyHere }) =>
      !on || (onlyHere && !on.call && id !== on.callId && seatingId === (on.line?.id ?? null)),
  );
  if (calls.length === 0) return null;
  return (
    <Section title={on ? "Half answered on this board" : "Or go back to"}>
      {calls.map(({ id, kind, seatingId, onlyHere }) => {
        const line = desk.record.lines.find((each) => each.id === seatingId);
        const title = titleOfKind(kind);
        return (
          <div key={id} className="flex items-center gap-2">
            <DeviceLink
              query={{ seating: seatingId ?? NO_BOARD, call: id }}
              className="card min-w-0 flex-1 py-3 sm:py-3"
            >
              <span className="font-semibold text-accent">{title}</span>{" "}
              {line && showLocation(line, sectionCount(desk.record.lines))}{" "}
              {onlyHere && <span className="badge badge-warn">Not saved</span>}
            </DeviceLink>
            {onlyHere && (
              <button
                type="button"
                className="btn btn-quiet"
                onClick={() =>
                  confirm(`Discard these answers for good? ${title}`) &&
                  keep(CALL_WORK, `${desk.gameId}/${id}`, null)
                }
              >
                Discard
              </button>
            )}
          </div>
        );
      })}
    </Section>
  );
}
