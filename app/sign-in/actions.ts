"use server";

import { field, fields, runAction } from "@/lib/web/action";
import { signIn, signOut } from "@/lib/web/auth";
import type { FormState } from "@/lib/web/form-state";

// The sign-in page sends anyone already signed in to the start page for their role.
const SIGNED_IN = { redirect: "/sign-in" };

export async function signInAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async () => {
    await signIn("password", fields(form));
    return SIGNED_IN;
  });
}

export async function demoSignInAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async () => {
    await signIn("demo", { role: field(form, "role") });
    return SIGNED_IN;
  });
}

export async function signOutAction(): Promise<FormState> {
  return runAction(async () => {
    await signOut();
    return { redirect: "/" };
  });
}
