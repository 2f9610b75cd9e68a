export const DISK_FULL =
  "The disk is full on the computer that runs Topboard. Free some room there, then try again.";

/** By its words, since Node, PostgreSQL and Prisma each wrap the cause in their own way. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = "", message, cause } = error as NodeJS.ErrnoException;
  // Prisma's message reprints the call, which may hold a user's text. The last line is the cause.
  const reason = message.trim().split("\n").at(-1) ?? "";
  return (
    ["ENOSPC", "EDQUOT", "53100"].includes(code) ||
    /no space left on device|disk quota exceeded|the disk is full/i.test(reason) ||
    isDiskFull(cause)
  );
}
