import { readFile, stat } from "node:fs/promises";
import { UserError } from "@/lib/errors/user-error";

const MEGABYTE = 1024 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EACCES: "you may not read it",
  EISDIR: "it is a folder, not a file",
};

/** Reads a file named on the command line. One past the limit is refused unread. */
export async function readInputFile(path: string, maxBytes = 128 * MEGABYTE): Promise<Uint8Array> {
  const refuse = ({ code = "" }: NodeJS.ErrnoException): never => {
    throw new UserError(`${path}: ${CAUSES[code] ?? `it could not be read (${code})`}.`);
  };
  if ((await stat(path).catch(refuse)).size > maxBytes) {
    throw new UserError(`${path}: the file is larger than ${maxBytes / MEGABYTE} MB.`, "too-large");
  }
  return readFile(path).catch(refuse);
}
