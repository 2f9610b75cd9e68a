import { useState, useTransition } from "react";
import type { Outcome } from "@/lib/device/outcome";
import type { FormState } from "../form-state";
import { sendAction } from "./action";

export interface Sender<Data> {
  pending: boolean;
  /** Of the last write: undefined before the first, and null while one is on its way. */
  outcome?: Outcome<FormState<Data>> | null;
  error?: string;
  send: (
    action: () => Promise<FormState<Data>>,
    onSaved?: (answer: FormState<Data>) => void,
  ) => void;
}

/** Sends one write at a time while the user watches, and keeps its outcome to show. */
export function useSend<Data = unknown>(): Sender<Data> {
  const [pending, startTransition] = useTransition();
  const [outcome, setOutcome] = useState<Sender<Data>["outcome"]>();
  return {
    pending,
    outcome,
    error: outcome?.state === "saved" ? undefined : outcome?.error,
    send(action, onSaved) {
      if (pending) return;
      setOutcome(null);
      startTransition(async () => {
        const next = await sendAction(action);
        setOutcome(next);
        if (next.state === "saved") onSaved?.(next.data);
      });
    },
  };
}
