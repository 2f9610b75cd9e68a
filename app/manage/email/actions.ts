"use server";

import { sendAnnouncement } from "@/lib/club/email/announce";
import { passOnSignInLink, retryAllMail, retryMail } from "@/lib/club/email/outbox";
import { fields, runAction } from "@/lib/web/action";
import { currentOrigin } from "@/lib/web/context";
import type { FormState } from "@/lib/web/form-state";

export async function announceAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    const count = await sendAnnouncement(ctx, fields(form));
    return {
      message: `It is in the outbox for ${count} ${count === 1 ? "address" : "addresses"}.`,
    };
  });
}

export async function mailAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    if (!form.has("passOn")) return retryMail(ctx, fields(form));
    return {
      message: "Give the player this link. It works once, for an hour.",
      link: (await currentOrigin()) + (await passOnSignInLink(ctx, fields(form))),
    };
  });
}

export async function retryAllAction(): Promise<FormState> {
  return runAction(async (ctx) => {
    const count = await retryAllMail(ctx);
    return {
      message: `Trying ${count} ${count === 1 ? "message" : "messages"} again. Reload this page in a minute to see what happened.`,
    };
  });
}
