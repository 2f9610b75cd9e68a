"use server";

import { addFieldFiles, type FieldUpload, removeFieldFile } from "@/lib/club/scoring/field-files";
import { field, fields, runAction } from "@/lib/web/action";
import type { FormState } from "@/lib/web/form-state";

export async function addFieldFilesAction(
  _: FormState<FieldUpload>,
  form: FormData,
): Promise<FormState<FieldUpload>> {
  return runAction(async (ctx) => {
    // A form with no file chosen still sends one, empty and nameless.
    const files = form.getAll("files").filter((file) => file instanceof File);
    const uploads = await Promise.all(
      files
        .filter(({ name, size }) => size > 0 || !["", "undefined"].includes(name))
        .map(async (file) => ({
          name: file.name,
          bytes: new Uint8Array(await file.arrayBuffer()),
        })),
    );
    return { data: await addFieldFiles(ctx, field(form, "gameId"), uploads) };
  });
}

export async function removeFieldFileAction(_: FormState, form: FormData): Promise<FormState> {
  return runAction((ctx) => removeFieldFile(ctx, field(form, "gameId"), fields(form)));
}
