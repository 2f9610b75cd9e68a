/** Reads a file that may be delimited text or a workbook, telling which by its content. */
import { UserError } from "@/lib/errors/user-error";
import { decodeText } from "../text";
import { readDelimited } from "./delimited";
import type { Sheet } from "./row";

export function isXlsx(bytes: Uint8Array): boolean {
  return startsWith(bytes, "PK\x03\x04");
}

/** Text gives one sheet. The workbook library is loaded only for a workbook. */
export async function readSheets(
  bytes: Uint8Array,
  isHeader?: (cells: string[]) => boolean,
): Promise<Sheet[]> {
  if (isXlsx(bytes)) return (await import("./read-xlsx")).readXlsx(bytes);
  return [{ name: "", rows: readDelimited(plainText(bytes), isHeader) }];
}

/** The file's text, or a message that says what to do with a file that is not text. */
export function plainText(bytes: Uint8Array): string {
  if (startsWith(bytes, "\xd0\xcf\x11\xe0")) {
    throw new UserError(
      "This is an old or password-protected Office file; save it as .xlsx or CSV without a password.",
    );
  }
  if (startsWith(bytes, "%PDF")) {
    throw new UserError("This is a PDF; open it, copy its text and use that instead.");
  }
  if (startsWith(bytes, "{\\rtf")) {
    throw new UserError("This is a Rich Text file; save it as plain text and use that instead.");
  }
  const text = decodeText(bytes);
  if (text.includes("\0")) throw new UserError("This file is not text, CSV or an .xlsx workbook.");
  return text;
}

function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((character, at) => bytes[at] === character.charCodeAt(0));
}
