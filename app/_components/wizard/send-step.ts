/** The one way a browser saves a step of a call. */
import type { CallStepInput } from "@/lib/calls/call-step";

const PATIENCE_MS = 15_000;

export type Sent =
  | { state: "saved" }
  /** The server has said no, and would say so again. `stale` is cured by loading the latest. */
  | { state: "refused"; message: string; stale: boolean }
  /** It may or may not have arrived. Send the same step again. */
  | { state: "unsent" };

export async function sendCallStep(gameId: string, step: CallStepInput): Promise<Sent> {
  try {
    const response = await fetch(`/api/v1/games/${encodeURIComponent(gameId)}/calls`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(step),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    // A restaurant's sign-on page also answers 200, so only our own receipt counts as saved.
    const answer = (await response.json()) as { callId?: string; error?: string };
    if (response.ok && answer.callId) return { state: "saved" };
    if (response.status >= 500 || !answer.error) return { state: "unsent" };
    return { state: "refused", message: answer.error, stale: response.status === 409 };
  } catch {
    return { state: "unsent" };
  }
}
