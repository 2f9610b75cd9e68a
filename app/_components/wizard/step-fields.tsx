import type { ReactNode } from "react";
import type { CallEvent } from "@/lib/calls/call-event";
import { newId } from "@/lib/web/new-id";

interface Props {
  gameId: string;
  action: CallEvent["action"];
  /** Left out for the step that opens a call. */
  call?: { id: string; baseId: string };
}

/** A form's step gets its id with the page, so that sending it twice saves it once. */
export function StepFields({ gameId, action, call }: Props): ReactNode {
  const values = { gameId, action, id: newId(), callId: call?.id ?? newId(), baseId: call?.baseId };
  return Object.entries(values).map(
    ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
  );
}
