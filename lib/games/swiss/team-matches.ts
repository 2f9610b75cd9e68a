/** A team game from one team's side, and the round that the room is in. */
import type { Snapshot } from "../changes";
import type { Contestant, Match, Plan } from "../plan";
import { isDone } from "../line-state";
import type { ScoredMatch } from "../scored";
import { isRoundRobin, lastDrawnRound, nextRound } from "./swiss-round";
import { lastRoundOf, plays } from "./team-seating";

export interface TeamMatch {
  match: Match;
  /** In a full three-way, the round in which the team's North-South play this match. */
  round: number;
  /** Missing for a bye. */
  opponent?: Contestant;
  /** Null until the match is complete. */
  result: { imps: number; points: number; opponentPoints: number | null; byMargin: boolean } | null;
}

function resultFor(scored: ScoredMatch | undefined, isHome: boolean): TeamMatch["result"] {
  if (!scored?.complete) return null;
  const { homeImps, awayImps, homeVictoryPoints, awayVictoryPoints, byMargin = false } = scored;
  return {
    imps: isHome ? homeImps : awayImps,
    points: (isHome ? homeVictoryPoints : awayVictoryPoints) ?? 0,
    opponentPoints: isHome ? awayVictoryPoints : homeVictoryPoints,
    byMargin,
  };
}

/** A bye in a three-way takes whichever of its two rounds the team's other match leaves free. */
function roundFor(team: string, match: Match, own: Match[]): number {
  if (match.away !== null) return match.home === team ? match.round : lastRoundOf(match);
  const other = own.find((each) => each !== match && each.round === match.round);
  const isSecond = other?.away
    ? other.home === team
    : other && own.indexOf(other) < own.indexOf(match);
  return isSecond ? lastRoundOf(match) : match.round;
}

export function matchesOfTeam({ record, scored }: Snapshot, team: string): TeamMatch[] {
  const own = record.matches.filter((match) => plays(match, team));
  return own
    .map((match) => {
      const isHome = match.home === team;
      return {
        match,
        round: roundFor(team, match, own),
        opponent: record.contestants.find(({ id }) => id === (isHome ? match.away : match.home)),
        result: resultFor(
          scored.matches.find((each) => each.match === match.id),
          isHome,
        ),
      };
    })
    .sort((a, b) => a.round - b.round);
}

/** Every round that has a match, in order. */
export function roundsOf({ matches }: Pick<Plan, "matches">): number[] {
  const rounds = matches.flatMap((match) => [match.round, lastRoundOf(match)]);
  return [...new Set(rounds)].sort((a, b) => a - b);
}

/** `Round 3`, or `Rounds 1 and 2` for a full three-way. */
export function roundName(match: Match): string {
  const last = lastRoundOf(match);
  return last === match.round ? `Round ${last}` : `Rounds ${match.round} and ${last}`;
}

/** Tables that score on paper say nothing of a three-way's first leg, so the room's matches end it. */
export function isRoundOver({ record, scored }: Snapshot, round: number): boolean {
  const complete = new Set(
    scored.matches.filter((each) => each.complete).map(({ match }) => match),
  );
  const due = record.matches.filter((match) => match.away !== null && lastRoundOf(match) === round);
  if (due.length > 0) return due.every(({ id }) => complete.has(id));
  return record.lines.every(
    (line) => line.round !== round || isDone(line) || complete.has(line.match ?? ""),
  );
}

/** A Swiss moves on with each draw, and a round robin as each round ends. So does the clock. */
export function roundInPlay(plan: Plan, game: Snapshot, clockRound: number = 0): number {
  const next = plan.movements.length > 0 ? nextRound(plan) : null;
  const lastSeated = Math.max(1, next === null ? (roundsOf(plan).at(-1) ?? 1) : next - 1);
  const drawn = isRoundRobin(plan) ? 1 : lastDrawnRound(plan);
  let round = Math.min(lastSeated, Math.max(1, drawn, clockRound));
  while (round < lastSeated && isRoundOver(game, round)) round++;
  return round;
}

export interface ChartColumn {
  heading: string;
  pick: (own: TeamMatch[]) => TeamMatch[];
}

/** A column for each round. Where a file has teams in several full matches a round, one for each match. */
export function chartColumns(game: Snapshot): ChartColumn[] {
  const teams = game.record.contestants.map(({ id }) => matchesOfTeam(game, id));
  const inStep = teams.every((own) => {
    const rounds = own
      .filter(({ match }) => match.away && !match.threeWay)
      .map(({ round }) => round);
    return new Set(rounds).size === rounds.length;
  });
  if (inStep) {
    return roundsOf(game.record).map((round) => ({
      heading: `Round ${round}`,
      pick: (own) => own.filter((each) => each.round === round),
    }));
  }
  return Array.from({ length: Math.max(...teams.map((own) => own.length)) }, (_, index) => ({
    heading: `Match ${index + 1}`,
    pick: (own) => own.slice(index, index + 1),
  }));
}
