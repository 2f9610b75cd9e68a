/** Undoing a draw, which is allowed only while nothing would be lost. */
import { UserError } from "@/lib/errors/user-error";
import type { Plan } from "../plan";
import type { GameRecord, Line } from "../record";
import { withCanceled } from "./canceled-matches";
import { lastDrawnRound } from "./swiss-round";

export type Played = Pick<GameRecord, "lines"> & { margins: { match: string }[] };

export function isEntered({ result, rulings }: Line): boolean {
  return result !== null || rulings.length > 0;
}

/** The ids of the matches with a result, a ruling or a margin. */
export function startedMatches({ lines, margins }: Played): Set<string> {
  const entered = lines.filter(isEntered);
  return new Set([...entered, ...margins].flatMap(({ match }) => match ?? []));
}

/** Removes the last draw, with both legs of any three-way in it, if none of it has been played. */
export function takeBackRound(plan: Plan, played: Played): Plan {
  const round = lastDrawnRound(plan);
  if (round === 0) throw new UserError("No round has been drawn yet.");
  const { canceledMatches: canceled = [] } = plan;
  const drawn = [...plan.matches, ...canceled].filter((each) => each.round >= round);
  const ids = new Set(drawn.map(({ id }) => id));
  const inRound = ({ match }: { match?: string }): boolean => ids.has(match ?? "");
  if ([...startedMatches(played)].some((id) => ids.has(id))) {
    throw new UserError(`Round ${round} has results, so it cannot be taken back.`, "conflict");
  }
  return {
    ...withCanceled(
      plan,
      canceled.filter(({ id }) => !ids.has(id)),
    ),
    matches: plan.matches.filter(({ id }) => !ids.has(id)),
    seatings: plan.seatings.filter((seating) => !inRound(seating)),
  };
}

/** A round robin that has not begun is taken back whole. One that has ends a draw sooner. */
export function takeBackRoundRobin(plan: Plan, played: Played): Plan {
  if (startedMatches(played).size === 0) {
    return { ...withCanceled(plan, []), movements: [], matches: [], seatings: [] };
  }
  const rounds = lastDrawnRound(plan) - 1;
  return {
    ...takeBackRound(plan, played),
    movements: plan.movements.map((each) => ({ ...each, rounds })),
  };
}
