"use server";

import { chooseMovement } from "@/lib/club/movement/choose";
import { importMovement, removeOwnMovement } from "@/lib/club/movement/own-movements";
import { field, fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function chooseAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    const gameId = field(form, "gameId");
    await chooseMovement(ctx, gameId, fields(form));
    return { redirect: `/direct/${gameId}/movement` };
  });
}

export async function importAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    const { name, pairs } = await importMovement(ctx, fields(form));
    return { message: `"${name}" is saved. It is offered whenever ${pairs.length} pairs play.` };
  });
}

export async function removeAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction((ctx) => removeOwnMovement(ctx, fields(form)));
}
