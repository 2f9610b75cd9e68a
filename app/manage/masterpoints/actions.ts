"use server";

import {
  removeMasterpointRevision,
  reviseMasterpoints,
} from "@/lib/club/scoring/revise-masterpoints";
import { fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function reviseMasterpointsAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    const moved = await reviseMasterpoints(ctx, fields(form));
    const games = moved === 1 ? "1 published game" : `${moved || "no"} published games`;
    return { message: `Saved. The estimates changed in ${games}.` };
  });
}

export async function removeMasterpointRevisionAction(
  _: FormState,
  form: FormData,
): Promise<FormState> {
  return runAction(async (ctx) => {
    await removeMasterpointRevision(ctx, fields(form));
    return { redirect: "/manage/masterpoints" };
  });
}
