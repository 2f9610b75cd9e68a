/** Teams that come after the draw, or go before the end. */
import { UserError } from "@/lib/errors/user-error";
import { requireContestant, withContestant } from "../line-up";
import type { Match, Plan } from "../plan";
import { lastDrawnRound, teamsIn } from "./swiss-round";
import { type Played, startedMatches } from "./take-back";
import { seatDraw } from "./team-seating";
import { teamNumber } from "./wording";

function plays({ home, away }: Match, team: string): boolean {
  return home === team || away === team;
}

/** From `round` on the team is left out of the draw, and each match it was due to play is a bye. */
export function withdrawTeam(plan: Plan, played: Played, team: string, round: number): Plan {
  const name = teamNumber(requireContestant(plan, team));
  const missed = plan.matches.filter((match) => match.round >= round && plays(match, team));
  const started = startedMatches(played);
  const begun = missed.find(({ id }) => started.has(id));
  if (begun) {
    throw new UserError(
      `${name} has results in round ${begun.round}. Choose a later round.`,
      "conflict",
    );
  }
  const matches = plan.matches.flatMap((match): Match[] => {
    if (!missed.includes(match)) return [match];
    if (match.away === null) return [];
    const { id, round, share } = match;
    const home = match.home === team ? match.away : match.home;
    return [{ id, round, home, away: null, boards: [], ...(share && { share }) }];
  });
  const seatings = plan.seatings.filter(({ match }) => !missed.some(({ id }) => id === match));
  return withContestant({ ...plan, matches, seatings }, team, { withdrawnFrom: round });
}

/** The byes that a team could turn into matches: one a round, where both teams are otherwise idle. */
export function byesOpenTo(plan: Plan, team: string, fromRound: number): Match[] {
  const byes: Match[] = [];
  for (let round = fromRound; round <= lastDrawnRound(plan); round++) {
    const isSeated = (id: string): boolean =>
      plan.seatings.some((each) => each.round === round && (each.ns === id || each.ew === id));
    const drawn = plan.matches.filter((match) => match.round === round);
    const present = teamsIn(plan, round).some(({ id }) => id === team);
    if (!present || isSeated(team) || drawn.some((match) => plays(match, team))) continue;
    const bye = drawn.find(({ away, share, home }) => away === null && !share && !isSeated(home));
    if (bye) byes.push(bye);
  }
  return byes;
}

/** A late team plays whoever has the bye, in every round drawn from `fromRound` on. */
export function seatLateTeam(plan: Plan, team: string, fromRound: number): Plan {
  const name = teamNumber(requireContestant(plan, team));
  const byes = byesOpenTo(plan, team, fromRound);
  if (byes.length === 0) throw new UserError(`No team is free to play ${name}.`, "conflict");
  const boardsPerRound = plan.movements[0]?.boardsPerRound ?? 1;
  return byes.reduce((soFar, { id, round, home }) => {
    const boards = plan.matches.find(
      (each) => each.round === round && each.away && !each.threeWay,
    )?.boards;
    const matches = soFar.matches.filter((match) => match.id !== id);
    const draw = { matches: [[home, team] as [string, string]], threeWays: [], bye: null };
    return seatDraw({ ...soFar, matches }, draw, { round, boardsPerRound, isLast: false, boards });
  }, plan);
}
