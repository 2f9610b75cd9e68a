/** Asks who a call with no board is about, before any other question. */
import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import type { WizardSetup } from "@/lib/calls/desk";
import { pairChoices } from "@/lib/calls/pairs";
import { isTeamGame } from "@/lib/games/plan";
import { DeviceLink } from "./device-link";
import { Screen } from "./screen";

export function PairPicker(props: { setup: WizardSetup; onBack: () => void }): ReactNode {
  const { record, callId } = props.setup;
  return (
    <div className="space-y-4">
      <Screen heading={isTeamGame(record) ? "Which team?" : "Which pair?"}>
        <p className="text-muted">The call is recorded on the last board that they played.</p>
        <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
          {pairChoices(record).map(({ title, seatingId, side }) => (
            <DeviceLink
              key={title}
              query={{ call: callId, seating: seatingId, side }}
              className="btn"
            >
              {title}
            </DeviceLink>
          ))}
        </div>
      </Screen>
      <button type="button" className="btn pl-3" onClick={props.onBack}>
        <ChevronLeft aria-hidden /> Back
      </button>
    </div>
  );
}
