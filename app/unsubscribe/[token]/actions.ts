"use server";

import { setEmailChoiceByLink } from "@/lib/club/email/unsubscribe";
import { fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function emailChoiceByLinkAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction((ctx) => setEmailChoiceByLink(ctx, fields(form)));
}
