"use server";

import { confirmResult, settleHeldEntry } from "@/lib/club/games/entries";
import { changeClock } from "@/lib/club/room/clock";
import { revokeTableCode } from "@/lib/club/room/codes";
import { field, fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function settleHeldAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction((ctx) => settleHeldEntry(ctx, field(form, "gameId"), fields(form)));
}

export async function confirmResultAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction((ctx) => confirmResult(ctx, field(form, "gameId"), field(form, "entryId")));
}

export async function changeClockAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction((ctx) => changeClock(ctx, field(form, "gameId"), fields(form)));
}

export async function revokeCodeAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction((ctx) => revokeTableCode(ctx, field(form, "gameId"), fields(form)));
}
