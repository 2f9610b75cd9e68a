import type { CallStepInput } from "@/lib/calls/call-step";
import { enqueue, type QueueItem } from "@/lib/web/queue/queue";

/** The one way the wizard saves. With no connection the step waits on the device, in order. */
export function sendCallStep(
  gameId: string,
  step: CallStepInput,
  label: string,
): Promise<QueueItem> {
  const url = `/api/v1/games/${encodeURIComponent(gameId)}/calls`;
  return enqueue({ id: step.id, url, body: step, label });
}
