/** One JSON object a line, on standard error. Standard output is for the person at the keyboard. */
import pino from "pino";

export type Log = pino.Logger;

export function createLog(
  level: string,
  destination: pino.DestinationStream = process.stderr,
): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination,
  );
}

/** Leaves out an error's other fields, where drivers put the query's values and the password. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: withoutSecrets(String(error)) };
  const { name, code, stack } = error as NodeJS.ErrnoException;
  const frames = stack?.split("\n").filter((line) => line.startsWith("    at "));
  // Prisma's message reprints the call with its arguments. The last line gives the cause.
  const message = name.startsWith("Prisma") ? error.message.split("\n").at(-1) : error.message;
  return { name, code, message: withoutSecrets(message ?? ""), stack: frames?.join("\n") };
}

export function withoutSecrets(text: string): string {
  return text
    .replace(/(:\/\/[^\s:/@]*):\S*@/g, "$1:***@")
    .replace(/\b(token|password|secret|code)=[^\s&"]+/gi, "$1=***");
}

/** Links that are mailed or printed carry their secret in the query or the path. */
export function loggedPath(url: string): string {
  const [path = ""] = url.split("?");
  return path.replace(/\/(t|tables?)\/[^/]+/, "/$1/***").replace(/[\w-]{32,}/g, "***");
}
