"use server";

import {
  changePlayer,
  changeSeat,
  checkIn,
  checkOut,
  correctVisitor,
  removePlayer,
} from "@/lib/club/check-in/check-in";
import { recordMoney } from "@/lib/club/money/payments";
import { field, fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function checkInAction(gameId: string, input: unknown): Promise<FormState<string>> {
  return runAction(async (ctx) => ({ data: await checkIn(ctx, gameId, input) }));
}

export async function changePlayerAction(gameId: string, input: unknown): Promise<FormState> {
  return runAction((ctx) => changePlayer(ctx, gameId, input));
}

export async function removePlayerAction(gameId: string, input: unknown): Promise<FormState> {
  return runAction((ctx) => removePlayer(ctx, gameId, input));
}

export async function checkOutAction(gameId: string, input: unknown): Promise<FormState> {
  return runAction((ctx) => checkOut(ctx, gameId, input));
}

export async function payAction(input: unknown): Promise<FormState> {
  return runAction(async (ctx) => {
    await recordMoney(ctx, input);
  });
}

export async function changeSeatAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    await changeSeat(ctx, field(form, "gameId"), fields(form));
    return { message: "Saved." };
  });
}

export async function correctVisitorAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    await correctVisitor(ctx, field(form, "gameId"), fields(form));
    return { message: "Saved." };
  });
}
