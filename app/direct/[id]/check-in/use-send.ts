import { unstable_rethrow } from "next/navigation";
import { useState, useTransition } from "react";
import type { FormState } from "@/lib/web/form-state";

interface Sender {
  pending: boolean;
  error: string | undefined;
  send: <Data>(action: () => Promise<FormState<Data>>, onDone?: (data?: Data) => void) => void;
}

/** A lost connection becomes an error like any other. */
export async function attempt<Data>(
  action: () => Promise<FormState<Data>>,
): Promise<FormState<Data>> {
  try {
    return await action();
  } catch (failure) {
    unstable_rethrow(failure);
    return { error: "Topboard did not answer. Check the connection, then try again." };
  }
}

/** Runs a server action from a single tap, one at a time, and keeps its failure to show. */
export function useSend(): Sender {
  const [pending, startTransition] = useTransition();
  const [error, setError] = useState<string>();
  const send: Sender["send"] = (action, onDone) => {
    if (pending) return;
    setError(undefined);
    startTransition(async () => {
      const answer = await attempt(action);
      if (answer.error) setError(answer.error);
      else onDone?.(answer.data);
    });
  };
  return { pending, error, send };
}
