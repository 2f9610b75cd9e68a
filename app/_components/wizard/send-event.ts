import type { CallEventInput } from "@/lib/calls/call-event";
import { enqueue, type QueueItem } from "@/lib/web/queue/queue";

/** The one way the wizard saves. With no connection the step waits on the device, in order. */
export function sendCallEvent(
  gameId: string,
  event: CallEventInput,
  label: string,
): Promise<QueueItem> {
  const url = `/api/v1/games/${encodeURIComponent(gameId)}/calls`;
  return enqueue({ id: event.id, url, body: event, label });
}
