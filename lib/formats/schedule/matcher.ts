/** Collects a flyer's dates, games, fees and times as they come, whether or not they share a line. */
import { UserError } from "@/lib/errors/user-error";
import { readDetails } from "./details";
import { writtenGamesOf, matchPieces, type Piece } from "./pairing";
import type { DateOnLine, Details, WrittenGame, Line, Page } from "./schedule";
import type { Wording } from "./wording";

export class Matcher {
  private readonly drafts: WrittenGame[] = [];
  /** Every game's details in reading order, for fees and times on lines of their own. */
  private readonly named: Details[] = [];
  private readonly notes: Line[] = [];
  private figures: Line[] = [];
  private open: Piece[] = [];
  private waiting = 0;

  /** Whether dates have been read whose games have not. */
  isWaiting(): boolean {
    return this.waiting > 0;
  }

  addGames(dates: DateOnLine[], details: Details): void {
    this.placeFigures();
    this.named.push(details);
    this.drafts.push(...dates.map((date) => ({ date, details })));
  }

  addDates(dates: DateOnLine[], figures: Details): void {
    this.placeFigures();
    this.open.push({ kind: "dates", line: dates[0]?.line ?? 0, dates, figures });
    this.waiting++;
  }

  addText({ line, text }: Line, kind: Exclude<Wording, "note">): void {
    if (kind === "figures") {
      this.figures.push({ line, text });
      return;
    }
    this.placeFigures();
    const details = readDetails(text);
    const answersDate = this.waiting === 1 && this.open.at(-1)?.kind === "dates";
    if (kind === "game" || answersDate) {
      this.named.push(details);
      this.waiting = Math.max(0, this.waiting - 1);
    }
    this.open.push({ kind: answersDate ? "game" : kind, line, text, details });
  }

  finish(page: Page): WrittenGame[] {
    this.placeFigures();
    this.partMirroredColumns();
    const matched = matchPieces(this.open);
    const used = new Set(matched.flatMap(({ when, text }) => [when, text]));
    for (const piece of this.open) {
      if (used.has(piece)) continue;
      if (piece.kind === "dates") {
        page.warnings.push(`The date on line ${piece.line} has no game and was left out.`);
        continue;
      }
      page.notes.push(piece);
      if (piece.kind === "game")
        page.warnings.push(`Line ${piece.line} has no date and was left out: “${piece.text}”.`);
    }
    page.notes.push(...this.notes);
    return [...this.drafts, ...matched.flatMap(writtenGamesOf)].sort(
      (a, b) => a.date.line - b.date.line,
    );
  }

  /**
   * Two months with their names on the left can scan as one month's names, then its dates joined
   * to the other month's names, then the other month's dates. Those joins are undone.
   */
  private partMirroredColumns(): void {
    const names = this.open.filter(({ kind }) => kind === "game");
    const dates = this.open.filter(({ kind }) => kind === "dates");
    const [above, below] = [names.at(-1)?.line ?? Infinity, dates[0]?.line ?? 0];
    const isMirrored =
      names.length > 1 &&
      [dates, this.drafts].every(({ length }) => length === names.length) &&
      this.drafts.every(({ date }) => date.line > above && date.line < below);
    if (!isMirrored) return;
    const joined = this.drafts.splice(0);
    this.open = [
      ...names,
      ...joined.map(({ date, details }): Piece => {
        return { kind: "game", line: date.line, text: details.title, details };
      }),
      ...joined.map(({ date }): Piece => {
        return { kind: "dates", line: date.line, dates: [date], figures: readDetails("") };
      }),
      ...dates,
    ];
  }

  /** A run of fees or times goes to as many of the games just read, in order. */
  private placeFigures(): void {
    if (this.figures.length === 0) return;
    const read = this.figures.map((figure) => ({ ...figure, details: readDetails(figure.text) }));
    this.figures = [];
    const last = this.open.at(-1);
    const games = last?.kind === "dates" && this.waiting === 1 ? [last.figures] : this.named;
    if (games.length === 0) this.notes.push(...read);
    else for (const field of ["time", "fee"] as const) placeColumn(field, read, games);
  }
}

function placeColumn(
  field: "time" | "fee",
  figures: (Line & { details: Details })[],
  games: Details[],
): void {
  const column = figures.filter(({ details }) => details[field] !== null);
  const lacking = games.slice(games.findLastIndex((game) => game[field] !== null) + 1);
  const takers =
    lacking.length === column.length ? lacking : lacking.filter((game) => !game.cancelled);
  if (column.length > 1 && takers.length !== column.length) {
    throw new UserError(
      `The ${column.length} ${field}s from line ${column[0]?.line} do not match the ${takers.length} games before them; put each on its game's line.`,
    );
  }
  for (const [index, { details, line }] of column.entries()) {
    const game = column.length === 1 ? lacking.at(-1) : takers[index];
    if (!game || (game.cancelled && field === "fee")) continue;
    Object.assign(
      game,
      field === "fee"
        ? { fee: details.fee, visitorFee: details.visitorFee }
        : { time: details.time },
    );
    game.guesses.push(...details.guesses.filter((guess) => guess.field === field));
    if (column.length > 1)
      game.guesses.push({ field, message: `Taken from line ${line}, by its place in the list.` });
  }
}
