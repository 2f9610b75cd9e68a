/**
 * Puts dates and games back together when they are on separate lines, as they are in a flyer whose
 * columns came apart in scanning. They are matched by order, and only if the counts agree.
 */
import { UserError } from "@/lib/errors/user-error";
import { readDetails } from "./details";
import type { DateOnLine, Details, WrittenGame, Guess, Line } from "./schedule";

type LooseDates = { kind: "dates"; line: number; dates: DateOnLine[]; figures: Details };
type LooseText = Line & { kind: "game" | "maybe"; details: Details };
export type Piece = LooseDates | LooseText;

interface Pairing {
  when: LooseDates;
  text: LooseText;
  guess?: string;
}

export function writtenGamesOf({ when, text, guess }: Pairing): WrittenGame[] {
  const guesses: Guess[] = guess ? [{ field: "title", message: guess }] : [];
  const details = {
    ...text.details,
    time: text.details.time ?? when.figures.time,
    fee: text.details.cancelled ? null : (text.details.fee ?? when.figures.fee),
    guesses: [...guesses, ...when.figures.guesses, ...text.details.guesses],
  };
  return when.dates.map((date) => ({ date, details }));
}

/** Some dates and the lines between them and the next dates. */
interface Run {
  dates: LooseDates[];
  texts: LooseText[];
}

export function matchPieces(pieces: Piece[]): Pairing[] {
  const firm = pieces.filter((piece) => piece.kind !== "maybe");
  if (!firm.some((piece) => piece.kind === "dates")) return [];
  const namesComeFirst = firm[0]?.kind === "game" && firm.at(-1)?.kind === "dates";
  if (namesComeFirst) return matchRuns(runsOf(pieces.toReversed()), true).reverse();
  return matchRuns(runsOf(pieces), false);
}

function runsOf(pieces: Piece[]): Run[] {
  const runs: Run[] = [];
  for (const piece of pieces) {
    const run = runs.at(-1);
    if (piece.kind !== "dates") run?.texts.push(piece);
    else if (run && run.texts.length === 0) run.dates.push(piece);
    else runs.push({ dates: [piece], texts: [] });
  }
  return runs;
}

function matchRuns(runs: Run[], namesComeFirst: boolean): Pairing[] {
  const pairings: Pairing[] = [];
  let block: Run[] = [];
  let short = 0;
  for (const run of runs) {
    block.push(run);
    short += run.dates.length - gamesOf(run).length;
    const balancedByOthers = block.length === 1 && run.dates.length === run.texts.length;
    if (short > 0 && !balancedByOthers && run !== runs.at(-1)) continue;
    pairings.push(...matchBlock(block, namesComeFirst));
    block = [];
    short = 0;
  }
  return pairings;
}

function gamesOf({ texts }: Run): LooseText[] {
  return texts.filter((text) => text.kind === "game");
}

/** Where a month's dates stand beside another's, a single list of names runs down each in turn. */
function downTheColumns(dates: LooseDates[]): LooseDates[] {
  const monthOf = (piece: LooseDates): number | undefined => piece.dates[0]?.month;
  const topRow = dates.filter(({ line }) => line === dates[0]?.line).map(monthOf);
  const inColumns =
    new Set(topRow).size > 1 &&
    dates.every((piece) => topRow.includes(monthOf(piece)) && !piece.dates[0]?.eitherOrder);
  if (!inColumns) return dates;
  return dates.toSorted((a, b) => topRow.indexOf(monthOf(a)) - topRow.indexOf(monthOf(b)));
}

function matchBlock(block: Run[], namesComeFirst: boolean): Pairing[] {
  const dates = block.flatMap((run) => run.dates);
  const all = block.flatMap((run) => run.texts);
  const games = block.flatMap(gamesOf);
  const [only] = dates;
  if (only && dates.length === 1)
    return underOneDate(only, games.length > 0 ? games : all.slice(0, 1));
  const column =
    [games, all].find((texts) => texts.length === dates.length) ?? pricedNames(all, dates.length);
  if (column) {
    const sideBySide = new Set(column.map(({ line }) => line)).size < column.length;
    return (sideBySide ? dates : downTheColumns(dates)).flatMap((when, index) => {
      const text = column[index];
      return text
        ? { when, text, guess: `Matched to its date by order: the name is on line ${text.line}.` }
        : [];
    });
  }
  if (block.every((run) => gamesOf(run).length === 1)) {
    return block.flatMap((run) =>
      gamesOf(run).flatMap((text) => {
        const shared = run.dates.length > 1 && !namesComeFirst;
        const guess = shared
          ? `The name on line ${text.line} was given to each date above it.`
          : undefined;
        return run.dates.map((when) => ({ when, text, guess }));
      }),
    );
  }
  const first = Math.min(...dates.map(({ line }) => line));
  throw new UserError(
    `From line ${first} there are ${dates.length} dates but ${games.length} games, so they cannot be matched by order; add what is missing, or put each game on its date's line.`,
  );
}

/**
 * Where every game ends in a fee, a line without one is the start of the name below it, or no
 * game at all. Undefined unless that leaves a game for each date.
 */
function pricedNames(texts: LooseText[], count: number): LooseText[] | undefined {
  const priced = texts.filter(({ details }) => details.fee !== null || details.cancelled);
  if (priced.length !== count) return undefined;
  const unpriced = new Map(texts.map((text) => [text.line, text]));
  for (const { line } of priced) unpriced.delete(line);
  for (const name of priced) {
    const above = unpriced.get(name.line - 1);
    if (above?.kind !== "game" || name.details.cancelled) continue;
    const message = `Lines ${above.line} and ${name.line} were read as one name.`;
    name.details.title = `${above.details.title} ${name.details.title}`;
    name.details.time ??= above.details.time;
    name.details.guesses.push({ field: "title", message });
    above.kind = "maybe";
  }
  return priced;
}

/** Lines under a date are one game's name running on, unless each has a time or fee of its own. */
function underOneDate(when: LooseDates, texts: LooseText[]): Pairing[] {
  const [first, second] = texts;
  if (!first) return [];
  if (
    texts.every(({ details }) => details.time !== null) ||
    texts.every(({ details }) => details.fee !== null)
  ) {
    return texts.map((text) => ({ when, text }));
  }
  const runsOn =
    second &&
    Math.abs(second.line - first.line) === 1 &&
    !first.details.cancelled &&
    first.details.fee === null;
  if (!runsOn) return [{ when, text: first }];
  const [upper, lower] = first.line < second.line ? [first, second] : [second, first];
  const joined = readDetails(`${upper.text} ${lower.text}`);
  Object.assign(first.details, joined, {
    fee: joined.fee ?? lower.details.fee,
    time: joined.time ?? lower.details.time,
  });
  second.kind = "maybe";
  return [
    { when, text: first, guess: `Lines ${upper.line} and ${lower.line} were read as one name.` },
  ];
}
