"use server";

import { recordMoney } from "@/lib/club/money/payments";
import { fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function recordMoneyAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    const { recorded } = await recordMoney(ctx, fields(form));
    return { message: recorded ? "Recorded." : "That was already recorded." };
  });
}
