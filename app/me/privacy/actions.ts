"use server";

import { askToBeErased, setNameHidden } from "@/lib/club/members/privacy";
import { fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function hideNameAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction((ctx) => setNameHidden(ctx, fields(form)));
}

export async function askErasureAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction((ctx) => askToBeErased(ctx, fields(form)));
}
