/** Where each table has got to, going only by the cards that have been played there. */
import { type Game, isOpen, type Seating, wasPlayed } from "./game";

export interface Table {
  section: string;
  table: number;
  /** It may be in any round from the one to the other: those between have nothing to play. */
  earliest: number;
  latest: number;
  /** What it has still to play against the pair that is there, or due next. */
  toPlay: Seating[];
}

function turnOf({ round, leg = 1 }: Seating): number {
  return (round ?? 0) + (leg - 1) / 2;
}

function progressOf(game: Game, own: Seating[]): Table {
  const [{ section, table }] = own as [Seating];
  const turns = [...new Set(own.map(turnOf))].sort((a, b) => a - b);
  const played = own.filter(
    (seating) => wasPlayed(game, seating) || game.margins[seating.match ?? ""] !== undefined,
  );
  const begun = Math.max(0, ...played.map(turnOf));
  const open = own.filter((seating) => turnOf(seating) >= begun && isOpen(game, seating));
  const next = Math.min(turns.at(-1) ?? 0, ...open.map(turnOf));
  // Where the director ended a round early, the pairs stay until the room moves.
  const playedOut = own.every((seating) => turnOf(seating) !== begun || played.includes(seating));
  return {
    section,
    table: table ?? 0,
    earliest: Math.floor(
      playedOut ? Math.min(next, turns.find((turn) => turn > begun) ?? next) : begun,
    ),
    latest: Math.floor(next),
    toPlay: open.filter((seating) => turnOf(seating) === next).sort((a, b) => a.board - b.board),
  };
}

export function tablesOf(game: Game): Table[] {
  const tables = new Map<string, Seating[]>();
  for (const seating of game.seatings.filter(({ table, round }) => table && round)) {
    const key = `${seating.section} ${seating.table}`;
    tables.set(key, [...(tables.get(key) ?? []), seating]);
  }
  return [...tables.values()].map((own) => progressOf(game, own));
}

/** The tables that the room is waiting for before it can move. */
export function tablesInPlay(game: Game): Table[] {
  const busy = tablesOf(game).filter(({ toPlay }) => toPlay.length > 0);
  const round = Math.min(...busy.map(({ latest }) => latest));
  return busy.filter(({ latest }) => latest === round);
}
