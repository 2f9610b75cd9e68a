/** Sends a write by a server action. Its address changes with each build, so it is never queued. */
import { unstable_rethrow } from "next/navigation";
import { NO_ANSWER, type Outcome } from "@/lib/device/outcome";
import type { FormState } from "../form-state";

export async function sendAction<Data>(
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
