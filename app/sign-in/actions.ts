"use server";

import { ownPath, requestSignInLink } from "@/lib/club/email/sign-in-link";
import { field, fields, runAction } from "@/lib/web/action";
import { signIn, type SignInMethod, signOut } from "@/lib/web/auth";
import type { FormState } from "@/lib/web/form-state";

function signInBy(method: SignInMethod, form: FormData): Promise<FormState> {
  return runAction(async () => {
    await signIn(method, fields(form));
    // The sign-in page sends anyone already signed in to the start page for their role.
    return { redirect: ownPath(field(form, "next")) ?? "/sign-in" };
  });
}

/** One form serves both ways in, so that the address is typed once. */
export async function signInAction(_: FormState, form: FormData): Promise<FormState> {
  if (!form.has("byLink") && field(form, "password") !== "") return signInBy("password", form);
  return runAction(async (ctx) => {
    await requestSignInLink(ctx, fields(form));
    return {
      message: process.env.SMTP_URL
        ? "If the club has that address, a link is on its way. It works once, for an hour."
        : "This club does not send email, so ask a manager for your link. They will find your request under Email.",
    };
  });
}

export async function linkSignInAction(_: FormState, form: FormData): Promise<FormState> {
  return signInBy("link", form);
}

export async function demoSignInAction(_: FormState, form: FormData): Promise<FormState> {
  return signInBy("demo", form);
}

export async function signOutAction(): Promise<FormState> {
  return runAction(async () => {
    await signOut();
    return { redirect: "/" };
  });
}
