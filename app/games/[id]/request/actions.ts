"use server";

import { saveCallEvent } from "@/lib/club/calls/save-event";
import { field, fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function requestAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    await saveCallEvent(ctx, field(form, "gameId"), fields(form));
    return { message: "Sent to the director. The answer will appear on this page." };
  });
}
