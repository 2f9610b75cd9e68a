/** Teams that come after the draw. */
import { UserError } from "@/lib/errors/user-error";
import { requireContestant } from "../line-up";
import type { Match, Plan } from "../plan";
import { withCanceled } from "./canceled-matches";
import { busyIn, lastDrawnRound, teamsIn } from "./swiss-round";
import { plays, seatDraw } from "./team-seating";
import { teamNumber } from "./wording";

/** The byes that a team could turn into matches: one a round, where both teams are otherwise idle. */
export function byesOpenTo(plan: Plan, team: string, fromRound: number): Match[] {
  const byes: Match[] = [];
  for (let round = fromRound; round <= lastDrawnRound(plan); round++) {
    const busy = busyIn(plan, round);
    const drawn = plan.matches.filter((match) => match.round === round);
    const present = teamsIn(plan, round).some(({ id }) => id === team);
    if (!present || busy.has(team) || drawn.some((match) => plays(match, team))) continue;
    const bye = drawn.find(
      ({ away, share, threeWay, home }) => away === null && !share && !threeWay && !busy.has(home),
    );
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
    // The match that this bye stood for can no longer be put back.
    const canceled = soFar.canceledMatches?.filter((match) => match.id !== id) ?? [];
    return seatDraw(withCanceled({ ...soFar, matches }, canceled), draw, {
      round,
      boardsPerRound,
      isLast: false,
      boards,
    });
  }, plan);
}
