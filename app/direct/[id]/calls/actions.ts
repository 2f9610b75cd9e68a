"use server";

import { z } from "zod";
import type { Vulnerability } from "@/lib/bridge/board";
import type { TableResult } from "@/lib/bridge/result";
import { parse } from "@/lib/club/input";
import { saveCallEvent } from "@/lib/club/calls/save-event";
import { isUserError, UserError } from "@/lib/errors/user-error";
import { readTypedResult } from "@/lib/games/typed-result";
import { field, fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function callEventAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    await saveCallEvent(ctx, field(form, "gameId"), fields(form));
  });
}

function typedResult(text: string, vulnerable: Vulnerability): TableResult | null {
  try {
    return readTypedResult(text, vulnerable);
  } catch (error) {
    throw isUserError(error) ? new UserError(error.message, error.code, "result") : error;
  }
}

export async function correctScoreAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    // Only for reading what was typed: the use case checks the score against the board itself.
    const vulnerable = parse(z.enum(["None", "NS", "EW", "All"]), field(form, "vulnerable"));
    await saveCallEvent(ctx, field(form, "gameId"), {
      ...fields(form),
      result: typedResult(field(form, "result"), vulnerable),
      entryId: field(form, "entryId") || null,
    });
  });
}
