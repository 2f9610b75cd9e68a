"use server";

import { setMoneyTracked, setRates } from "@/lib/club/money/settings";
import { fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function setTrackedAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    await setMoneyTracked(ctx, fields(form));
    return { message: "Saved." };
  });
}

export async function setRatesAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    const kinds = form.getAll("kindId").filter((id) => typeof id === "string");
    const fees = form.getAll("fundFee");
    const fundFees = Object.fromEntries(kinds.map((id, at) => [id, fees[at]]));
    await setRates(ctx, { ...fields(form), fundFees });
    return { message: "Saved. Earlier games keep the figures they had." };
  });
}
