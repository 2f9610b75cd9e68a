"use server";

import { choosePassword } from "@/lib/club/people/users";
import { field, fields, runAction } from "@/lib/web/action";
import { signIn } from "@/lib/web/auth";
import type { FormState } from "@/lib/web/form-state";

export async function choosePasswordAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    const { email } = await choosePassword(ctx, fields(form));
    await signIn("password", { email, password: field(form, "password") });
    return { redirect: "/sign-in" };
  });
}
