"use server";

import { addGameAlongside } from "@/lib/club/scoring/alongside";
import { editHandicaps, handicapFromResults, removeHandicaps } from "@/lib/club/scoring/handicaps";
import { setOfficialAwards } from "@/lib/club/scoring/official-awards";
import { setMethod, setRating } from "@/lib/club/scoring/settings";
import { assignStrats, setStrats } from "@/lib/club/scoring/strats";
import type { Context } from "@/lib/club/context";
import { field, fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

type Change = (ctx: Context, gameId: string, input: unknown) => Promise<void>;

function save(change: Change, form: FormData, message: string): Promise<FormState> {
  return runAction(async (ctx) => {
    await change(ctx, field(form, "gameId"), fields(form));
    return { message };
  });
}

export async function setMethodAction(_: FormState, form: FormData): Promise<FormState> {
  return save(setMethod, form, "Saved. Every board is scored this way now.");
}

export async function setRatingAction(_: FormState, form: FormData): Promise<FormState> {
  return save(setRating, form, "Saved. The estimates follow it now.");
}

export async function setStratsAction(_: FormState, form: FormData): Promise<FormState> {
  return save(setStrats, form, "Strat limits saved.");
}

export async function assignStratsAction(_: FormState, form: FormData): Promise<FormState> {
  return save(assignStrats, form, "Your choices are saved.");
}

export async function handicapFromResultsAction(_: FormState, form: FormData): Promise<FormState> {
  return save(handicapFromResults, form, "Handicaps set from recent results.");
}

export async function editHandicapsAction(_: FormState, form: FormData): Promise<FormState> {
  return save(editHandicaps, form, "Handicaps saved.");
}

export async function removeHandicapsAction(_: FormState, form: FormData): Promise<FormState> {
  return save(removeHandicaps, form, "Handicaps removed.");
}

export async function setOfficialAwardsAction(_: FormState, form: FormData): Promise<FormState> {
  return save(setOfficialAwards, form, "Saved. Official awards replace our estimates.");
}

export async function addGameAlongsideAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => ({
    redirect: `/direct/${await addGameAlongside(ctx, field(form, "gameId"), fields(form))}`,
  }));
}
