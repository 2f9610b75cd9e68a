/** IMPs by Law 78B, and victory points on the ACBL's 20-point scale for short matches. */
import type { Game, Match } from "../model/game";
import { type Given, outcomeOf } from "./board";
import {
  type Count,
  hundredths,
  isSuspended,
  penaltiesOf,
  rulingsAgainst,
  sum,
  withPlaces,
} from "./totals";

/** The largest difference worth 0 IMPs, 1 IMP, and so on. */
const IMP_LIMITS = [
  10, 40, 80, 120, 160, 210, 260, 310, 360, 420, 490, 590, 740, 890, 1090, 1290, 1490, 1740, 1990,
  2240, 2490, 2990, 3490, 3990,
];
/** The largest margin worth 10 victory points, 11, and so on. */
const MARGIN_LIMITS = [0, 2, 4, 7, 10, 13, 16, 19, 23, 27];
const BYE = 12;

function stepsUp(limits: number[], value: number): number {
  return Math.sign(value) * limits.filter((limit) => Math.abs(value) > limit).length;
}

/** One team's IMPs from what its two pairs were given. An average at either table settles it. */
function impsOf(asNs: Given, asEw: Given): number | null {
  const averages = [asNs, asEw].filter((given) => typeof given === "string");
  if (averages.length > 0)
    return 3 * Math.sign(sum(averages.map((given) => ({ "A+": 1, A: 0, "A-": -1 })[given])));
  if (!Array.isArray(asNs) || !Array.isArray(asEw)) return null;
  return sum(
    asNs.flatMap((ours) =>
      asEw.map(
        (theirs) => ours.share * theirs.share * stepsUp(IMP_LIMITS, ours.nsScore - theirs.nsScore),
      ),
    ),
  );
}

/** Null until every board is settled. */
export function impsByBoards(game: Game, match: Match, team: string): number | null {
  const swings = match.boards.map((board) => {
    const [north, east] = (["ns", "ew"] as const).map((side) => {
      const seating = game.seatings.find(
        (each) => each.match === match.id && each.board === board && each[side] === team,
      );
      return seating && outcomeOf(game, seating);
    });
    return (
      impsOf(north?.ns ?? null, east?.ew ?? null) ?? (north?.canceled || east?.canceled ? 0 : null)
    );
  });
  return swings.every((swing) => swing !== null) ? sum(swings) : null;
}

/** Null until the match is complete. The boards outrank a reported margin. */
export function victoryPointsOf(game: Game, match: Match, team: string): number | null {
  const { id, home, away, share = 1 } = match;
  if (away === null) return BYE * share;
  const margin = game.margins[id];
  const imps =
    impsByBoards(game, match, team) ??
    (margin === undefined ? null : team === home ? margin : -margin);
  if (imps === null) return null;
  const against = rulingsAgainst(
    game,
    team,
    game.seatings.filter((each) => each.match === id),
  );
  const net =
    imps - sum(against.map((effect) => (effect.kind === "penalty" ? (effect.imps ?? 0) : 0)));
  return share * (10 + stepsUp(MARGIN_LIMITS, Math.sign(net) * Math.round(Math.abs(net) + 1e-7)));
}

export function countTeams(game: Game): Count {
  const totals = game.contestants.map(({ id, credit = 0 }) => {
    const won = game.matches
      .filter(({ home, away }) => home === id || away === id)
      .flatMap((match) => victoryPointsOf(game, match, id) ?? []);
    const points = hundredths(sum(won) + credit - penaltiesOf(game, id, 20));
    return {
      id,
      points,
      percent: null,
      ranked: won.length > 0 && !isSuspended(game, id),
      field: null,
    };
  });
  return { totals: withPlaces(totals), points: {} };
}
