"use server";

import { eraseMember } from "@/lib/club/members/erase";
import { addMember, changeMember } from "@/lib/club/members/members";
import { markDistinct, mergeMembers } from "@/lib/club/members/merge";
import { field, fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function addMemberAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => ({
    redirect: `/manage/members/${await addMember(ctx, fields(form))}?done=added`,
  }));
}

export async function saveMemberAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    await changeMember(ctx, fields(form));
    return { message: "Saved." };
  });
}

export async function eraseAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    await eraseMember(ctx, fields(form));
    return { redirect: "/manage/members?done=erased" };
  });
}

export async function mergeAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    await mergeMembers(ctx, fields(form));
    return { redirect: `/manage/members/duplicates?merged=${field(form, "keptId")}` };
  });
}

export async function markDistinctAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    await markDistinct(ctx, fields(form));
    return { redirect: "/manage/members/duplicates" };
  });
}
