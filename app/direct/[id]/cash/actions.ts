"use server";

import { countCash } from "@/lib/club/money/cash-sheet";
import { fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function countCashAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction((ctx) => countCash(ctx, fields(form)));
}
