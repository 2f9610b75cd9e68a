/** A team that leaves before the end, and the undoing of that. */
import { UserError } from "@/lib/errors/user-error";
import { requireContestant, withContestant } from "../line-up";
import type { Match, Plan } from "../plan";
import type { Line } from "../record";
import { cancelMissedMatches, restoreMatches } from "./canceled-matches";
import { isRoundRobin, nextRound } from "./swiss-round";
import { isEntered, type Played, startedMatches } from "./take-back";
import { lastRoundOf, plays } from "./team-seating";
import { teamNumber } from "./wording";

/** A three-way's first leg cannot be scored alone, so it does not hold a team to the second. */
function holdsTeam(line: Line, match: Match, round: number): boolean {
  const isFirstHalf = match.share !== undefined && line.leg === 1;
  return isEntered(line) && !isFirstHalf && (line.round ?? match.round) >= round;
}

function settled(plan: Plan, { lines }: Played, team: string): Plan {
  const entered = new Set(lines.filter(isEntered).map(({ id }) => id));
  return cancelMissedMatches(plan, (match) => plays(match, team), entered);
}

/** From `round` on the team is left out of the draw, and each match it cannot finish is a bye. */
export function withdrawTeam(plan: Plan, played: Played, team: string, round: number): Plan {
  const leaving = requireContestant(plan, team);
  if ((leaving.withdrawnFrom ?? Infinity) < round) {
    return withdrawTeam(reinstateTeam(plan, played, team), played, team, round);
  }
  const begun = plan.matches.find(
    (match) =>
      plays(match, team) &&
      match.away !== null &&
      lastRoundOf(match) >= round &&
      (played.margins.some((margin) => margin.match === match.id) ||
        played.lines.some((line) => line.match === match.id && holdsTeam(line, match, round))),
  );
  if (begun) {
    throw new UserError(
      `${teamNumber(leaving)} has results in round ${lastRoundOf(begun)}. Choose a later round. If it left during that match, type the margin or rule on the boards it missed.`,
      "conflict",
      "round",
    );
  }
  return settled(withContestant(plan, team, { withdrawnFrom: round }), played, team);
}

/** The rounds from which a withdrawn team could play again. The room is past any earlier one. */
export function roundsOfReturn(plan: Plan, started: Set<string>, team: string): number[] {
  const { withdrawnFrom = 1 } = requireContestant(plan, team);
  const reached = plan.matches
    .filter(({ id }) => !isRoundRobin(plan) || started.has(id))
    .map(({ round }) => round);
  const first = Math.max(withdrawnFrom, ...reached);
  const undrawn = plan.movements.length > 0 ? nextRound(plan) : 1;
  const last = Math.max(first, undrawn ?? plan.movements[0]?.rounds ?? first);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/**
 * The team gets back its matches from `round` on, by default all that the room is not past.
 * Its opponents keep the byes of earlier rounds.
 */
export function reinstateTeam(plan: Plan, played: Played, team: string, round?: number): Plan {
  const returning = requireContestant(plan, team);
  if (returning.withdrawnFrom === undefined) return plan;
  const rounds = roundsOfReturn(plan, startedMatches(played), team);
  const from = round ?? Math.min(...rounds);
  if (!rounds.includes(from)) {
    throw new UserError(
      `${teamNumber(returning)} can come back in round ${rounds.join(" or ")}, not ${from}.`,
      "conflict",
      "round",
    );
  }
  for (const { memberId, name } of returning.players.filter((player) => player.memberId)) {
    const other = plan.contestants.find(
      (each) => !each.withdrawnFrom && each.players.some((player) => player.memberId === memberId),
    );
    if (other) throw new UserError(`${name} now plays in ${teamNumber(other)}.`, "conflict");
  }
  const back = withContestant(plan, team, { withdrawnFrom: undefined });
  // An opponent may have left since.
  return settled(restoreMatches(back, team, from), played, team);
}
