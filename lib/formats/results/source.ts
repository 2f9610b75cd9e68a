/** The file being read, so that every refusal and warning names the place it comes from. */
import { isUserError, UserError } from "@/lib/errors/user-error";

/** A line number, a description such as `section A, board 3`, or null for the whole file. */
export type FileLocation = number | string | null;

const MAX_WARNINGS = 50;

export class Source {
  private warnings: { location: FileLocation; note: string }[] = [];
  private unlisted = 0;

  constructor(readonly fileName: string) {}

  /** `cause` is a clause with no capital and no period. */
  error(location: FileLocation, cause: string): UserError {
    const where = location === null ? "" : `, ${showLocation(location)}`;
    return new UserError(`${this.fileName}${where}: ${cause}.`);
  }

  tooLarge(limit: string): UserError {
    return new UserError(`${this.fileName}: the file is over the limit of ${limit}.`, "too-large");
  }

  /** Adds the file's name to a refusal from a reader that does not know it. */
  naming(error: unknown): unknown {
    if (!isUserError(error) || error.message.startsWith(this.fileName)) return error;
    if (error.inFile) return this.error(error.inFile.line, error.inFile.cause);
    return new UserError(`${this.fileName}: ${error.message}`, error.code);
  }

  warn(location: FileLocation, note: string): void {
    if (this.warnings.length === MAX_WARNINGS) this.unlisted++;
    else this.warnings.push({ location, note });
  }

  /** Refuses the file for its first warning, if it has one. */
  requireNoWarnings(): void {
    const [first] = this.warnings;
    if (first) throw this.error(first.location, first.note);
  }

  /** The warnings since the last call, which belong to the event just read. */
  takeWarnings(): string[] {
    const { unlisted } = this;
    const warnings = this.warnings.map(({ location, note }) => {
      const text = location === null ? note : `${showLocation(location)}: ${note}`;
      return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
    });
    this.warnings = [];
    this.unlisted = 0;
    return unlisted ? [...warnings, `There are ${unlisted} more warnings.`] : warnings;
  }

  /** The file's name without folder or ending, for an event that has no name of its own. */
  get title(): string {
    const name = this.fileName.split(/[\\/]/).at(-1) ?? "";
    return name.replace(/\.[a-z]{2,5}$/i, "") || "Imported game";
  }
}

export function showLocation(location: FileLocation): string {
  return typeof location === "number" ? `line ${location}` : (location ?? "another place");
}

/** One line of printable text. PostgreSQL cannot store a NUL, and a terminal obeys an escape. */
export function tidy(text: string, maxLength: number = 120): string {
  return text
    .slice(0, maxLength * 4)
    .replace(/[\p{Cc}\p{Cs}\s]+/gu, " ")
    .trim()
    .slice(0, maxLength)
    .replace(/\p{Cs}$/u, "");
}

/** A value from the file, short enough to sit inside a message. */
export function quote(text: string): string {
  return `"${tidy(text, 40)}${text.length > 40 ? "…" : ""}"`;
}
