"use server";

import { setPlayingAs } from "@/lib/club/room/playing-director";
import { field, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function setPlayingAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    const contestantId = field(form, "contestantId") || null;
    await setPlayingAs(ctx, field(form, "gameId"), contestantId);
    return {
      message: contestantId
        ? "Boards you have yet to play are now hidden from you."
        : "You see every board.",
    };
  });
}
