"use server";

import { removeFromList, saveFormat, saveKind, saveVenue } from "@/lib/club/schedule/lists";
import { field, fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function saveListedAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    if (form.has("remove")) return removeFromList(ctx, fields(form));
    const list = field(form, "list");
    const save = list === "format" ? saveFormat : list === "kind" ? saveKind : saveVenue;
    await save(ctx, fields(form));
    return { message: "Saved." };
  });
}
