/** What came of sending a write. Forms, single taps, uploads and the queue all say it this way. */

export interface Refusal {
  error: string;
  /** The name of the control at fault. */
  field?: string;
  /** All that the server said, which may hold more to show than the error. */
  answer?: unknown;
}

export type Outcome<Data = unknown> =
  | { state: "saved"; data: Data }
  /** Not now, but the same write may do later: nobody is signed in, or the server is busy or at fault. */
  | { state: "waiting"; error: string; status: number }
  /** Sending the same write again will not help. */
  | ({ state: "refused"; status?: number } & Refusal)
  /** It may or may not have arrived. */
  | { state: "no-answer"; error: string };

export const NO_ANSWER = {
  state: "no-answer",
  error: "Topboard did not answer. Check the connection, then try again.",
} as const;

/** Reads the answer of one of our routes. */
export function outcomeOf<Data>(status: number, answer: unknown): Outcome<Data> {
  if (status === 200) return { state: "saved", data: answer as Data };
  const { error, field } = (answer ?? {}) as Partial<Refusal>;
  // Something between here and Topboard answered in its place.
  if (typeof error !== "string") return NO_ANSWER;
  return status === 401 || status === 429 || status >= 500
    ? { state: "waiting", error, status }
    : { state: "refused", error, field, answer, status };
}
