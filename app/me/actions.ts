"use server";

import { bookGame, cancelBooking, seekPartner } from "@/lib/club/bookings/book";
import { partnerField } from "@/lib/club/bookings/players";
import { setOwnEmailChoice } from "@/lib/club/email/unsubscribe";
import { ownPasswordLink } from "@/lib/club/people/users";
import { field, fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

function bookingOf(form: FormData): Record<string, unknown> {
  return { ...fields(form), partnerNames: [0, 1, 2].map((at) => field(form, partnerField(at))) };
}

export async function bookAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => void (await bookGame(ctx, bookingOf(form))));
}

export async function seekPartnerAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction((ctx) => seekPartner(ctx, fields(form)));
}

export async function cancelBookingAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction((ctx) => cancelBooking(ctx, fields(form)));
}

export async function bookForOthersAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    if (field(form, "partnerName").trim() === "") {
      await seekPartner(ctx, fields(form));
      return { message: "Listed at the partner desk." };
    }
    const status = await bookGame(ctx, bookingOf(form));
    return {
      message:
        status === "booked" ? "Booked." : "The game is full, so they are on the waiting list.",
    };
  });
}

export async function emailChoiceAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction((ctx) => setOwnEmailChoice(ctx, fields(form)));
}

export async function ownPasswordAction(): Promise<FormState> {
  return runAction(async (ctx) => ({ redirect: await ownPasswordLink(ctx) }));
}
