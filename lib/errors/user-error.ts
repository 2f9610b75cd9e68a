export type UserErrorCode =
  | "invalid"
  | "unauthenticated"
  | "forbidden"
  | "not-found"
  | "conflict"
  | "too-large"
  | "rate-limited";

/**
 * A failure the user can put right. Its message is one plain sentence, shown as it stands.
 * Any other error is a bug or an outage, and is logged rather than shown.
 */
export class UserError extends Error {
  override readonly name = "UserError";

  constructor(
    message: string,
    readonly code: UserErrorCode = "invalid",
    /** The name of the input at fault, for the form to mark. */
    readonly field?: string,
    /** The message in parts, for a caller that adds the file's name. */
    readonly inFile?: { line: number; cause: string },
  ) {
    super(message);
  }
}

/** Tests by name: the server and the pages are bundled apart, so `instanceof` can miss. */
export function isUserError(error: unknown): error is UserError {
  return error instanceof Error && error.name === "UserError";
}
