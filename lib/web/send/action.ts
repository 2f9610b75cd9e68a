/** Sends a write by a server action. Its address changes with each build, so it is never queued. */
import { unstable_rethrow } from "next/navigation";
import { NO_ANSWER, type Outcome } from "@/lib/device/outcome";
import type { FormState } from "../form-state";
import { ASK, RESCORE, withRescoring } from "./rescoring";

async function sendOnce<Data>(
  action: () => Promise<FormState<Data>>,
): Promise<Outcome<FormState<Data>>> {
  try {
    const answer = await action();
    const { error, field } = answer;
    return error ? { state: "refused", error, field, answer } : { state: "saved", data: answer };
  } catch (failure) {
    unstable_rethrow(failure);
    return NO_ANSWER;
  }
}

export function sendAction<Data>(
  action: () => Promise<FormState<Data>>,
): Promise<Outcome<FormState<Data>>> {
  return withRescoring((agreed) => {
    if (agreed === ASK) return sendOnce(action);
    // An action takes no headers, so the tokens go in a cookie that lasts for the one request.
    const cookie = `${RESCORE}=${agreed}; path=/; samesite=strict; max-age=`;
    document.cookie = `${cookie}300`;
    return sendOnce(action).finally(() => (document.cookie = `${cookie}0`));
  });
}
