/** Topboard chooses movements and draws, so the model copies who sits where from it. */
import { type GameState, loadState } from "@/lib/club/games/state";
import type { Club } from "./club";
import type { Game, Seating } from "./game";

export function seatingFrom({
  id,
  board,
  section,
  round,
  table,
  ns,
  ew,
  match,
  leg,
  lostIn,
}: Seating): Seating {
  return { id, board, section, round, table, ns, ew, match, leg, lostIn };
}

/** Results, rulings and names are not copied. */
export async function copyLayout({ db }: Club, game: Game): Promise<GameState> {
  const state = await loadState(db, game.id);
  const { contestants, seatings, matches } = state.plan;
  game.seatings = seatings.map(seatingFrom);
  game.matches = matches;
  game.contestants = contestants.map(({ id, label, section, direction }) => ({
    players: [],
    ...game.contestants.find((known) => known.id === id),
    id,
    label,
    section,
    direction,
  }));
  return state;
}
