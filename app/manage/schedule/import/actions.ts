"use server";

import { importSchedule } from "@/lib/club/schedule/import";
import { previewSchedule } from "@/lib/club/schedule/import-preview";
import { UserError } from "@/lib/errors/user-error";
import { field, fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";
import { calendarPath } from "../back";

export type Reading = Awaited<ReturnType<typeof previewSchedule>>;

async function sourceOf(form: FormData): Promise<string | Uint8Array> {
  const [file, text] = [form.get("file"), field(form, "text")];
  const pasted = text.trim() !== "";
  if (file instanceof File && file.size > 0) {
    if (pasted) throw new UserError("Paste a schedule or choose a file, not both.");
    return new Uint8Array(await file.arrayBuffer());
  }
  if (!pasted) throw new UserError("Paste a schedule, or choose a file with one in it.");
  return text;
}

export async function previewAction(
  _: FormState<Reading>,
  form: FormData,
): Promise<FormState<Reading>> {
  return runAction<Reading>(async (ctx) => ({
    data: await previewSchedule(ctx, await sourceOf(form), fields(form)),
  }));
}

export async function importAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction(async (ctx) => {
    const rows: unknown = JSON.parse(field(form, "rows"));
    const { added, changed, left, from } = await importSchedule(ctx, { ...fields(form), rows });
    if (!from) return { message: "There was nothing to add." };
    return { redirect: `${calendarPath(from)}&added=${added}&changed=${changed}&left=${left}` };
  });
}
