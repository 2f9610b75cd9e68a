"use server";

import { makeRepair } from "@/lib/club/repairs/make";
import { undoRepair } from "@/lib/club/repairs/undo";
import { field, fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function repairAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    const gameId = field(form, "gameId");
    const answers = Object.fromEntries(new URLSearchParams(field(form, "answers")));
    await makeRepair(ctx, gameId, { ...fields(form), answers });
    return { redirect: `/direct/${gameId}/repairs?made=${field(form, "id")}` };
  });
}

export async function undoAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction((ctx) => undoRepair(ctx, field(form, "gameId"), fields(form)));
}
