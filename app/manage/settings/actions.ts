"use server";

import { updateClub } from "@/lib/club/club";
import { fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function saveSettingsAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    await updateClub(ctx, fields(form));
    return { message: "Saved." };
  });
}
