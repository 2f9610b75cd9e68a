"use server";

import { redirect } from "next/navigation";
import { saveCallEvent } from "@/lib/club/calls/save-event";
import { field, fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function requestAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    const gameId = field(form, "gameId");
    const { callId } = await saveCallEvent(ctx, gameId, fields(form));
    // An appeal's form leaves the page once it is sent, so it cannot say so itself.
    redirect(`/games/${gameId}/request?sent=${callId}#sent`);
  });
}
