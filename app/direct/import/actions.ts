"use server";

import { answerQuestion } from "@/lib/club/imports/questions";
import { fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function answerAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction((ctx) => answerQuestion(ctx, fields(form)));
}
