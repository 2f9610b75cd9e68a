"use server";

import type { Context } from "@/lib/club/context";
import { setMargin } from "@/lib/club/swiss/margins";
import {
  creditTeam,
  postDraw,
  reinstate,
  seatLate,
  setUpTeams,
  takeBackDraw,
  withdraw,
} from "@/lib/club/swiss/rounds";
import { field, fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

type Change = (ctx: Context, gameId: string, input: unknown) => Promise<void>;

/** Without a message it returns to the top of the page, and drops any draft draw from the address. */
function run(change: Change, form: FormData, message?: string): Promise<FormState> {
  return runAction(async (ctx) => {
    const gameId = field(form, "gameId");
    await change(ctx, gameId, fields(form));
    return message ? { message } : { redirect: `/direct/${gameId}/swiss` };
  });
}

export async function setUpAction(_: FormState, form: FormData): Promise<FormState> {
  return run(setUpTeams, form, "Saved.");
}

export async function postDrawAction(_: FormState, form: FormData): Promise<FormState> {
  return run(postDraw, form);
}

export async function takeBackAction(_: FormState, form: FormData): Promise<FormState> {
  return run(takeBackDraw, form);
}

export async function marginAction(_: FormState, form: FormData): Promise<FormState> {
  return run(setMargin, form, "Saved.");
}

export async function withdrawAction(_: FormState, form: FormData): Promise<FormState> {
  return run(withdraw, form, "The team is withdrawn.");
}

export async function reinstateAction(_: FormState, form: FormData): Promise<FormState> {
  return run(reinstate, form);
}

export async function seatLateAction(_: FormState, form: FormData): Promise<FormState> {
  return run(seatLate, form);
}

export async function creditAction(_: FormState, form: FormData): Promise<FormState> {
  return run(creditTeam, form, "Saved.");
}
