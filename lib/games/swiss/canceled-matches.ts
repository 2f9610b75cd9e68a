/** The matches that withdrawn teams miss. Each is kept as it was drawn, so that it can be put back. */
import type { Match, Plan } from "../plan";
import { lastRoundOf, plays, seatingsOf } from "./team-seating";

export function withCanceled(plan: Plan, canceled: Match[]): Plan {
  const { canceledMatches, ...rest } = plan;
  return canceled.length > 0 ? { ...rest, canceledMatches: canceled } : rest;
}

/**
 * Of the matches `among`, each that a team will not be there to finish becomes a bye. Of its
 * seatings only those in `entered` stay, so that no result is lost.
 */
export function cancelMissedMatches(
  plan: Plan,
  among: (match: Match) => boolean,
  entered: Set<string> = new Set(),
): Plan {
  const leaves = new Map(plan.contestants.map(({ id, withdrawnFrom }) => [id, withdrawnFrom]));
  const canceled = new Map(plan.canceledMatches?.map((match) => [match.id, match]));
  const missed = new Set<string | undefined>();
  const matches = plan.matches.flatMap((match): Match[] => {
    const teams = match.away === null ? [match.home] : [match.home, match.away];
    const staying = teams.filter((team) => (leaves.get(team) ?? Infinity) > lastRoundOf(match));
    if (staying.length === teams.length || !among(match)) return [match];
    const { id, round, threeWay, share } = match;
    missed.add(id);
    if (!canceled.has(id)) canceled.set(id, match);
    const kind = { ...(threeWay && { threeWay }), ...(share && { share }) };
    return staying.map((home) => ({ id, round, home, away: null, boards: [], ...kind }));
  });
  const seatings = plan.seatings.filter(({ id, match }) => !missed.has(match) || entered.has(id));
  return withCanceled({ ...plan, matches, seatings }, [...canceled.values()]);
}

/** Puts back the team's matches that end in round `from` or later, and forgets its others. */
export function restoreMatches(plan: Plan, team: string, from: number): Plan {
  const { canceledMatches: canceled = [] } = plan;
  const restored = canceled.filter((match) => plays(match, team) && lastRoundOf(match) >= from);
  const matches = [
    ...new Map([...plan.matches, ...restored].map((match) => [match.id, match])).values(),
  ].sort((a, b) => a.round - b.round);
  const seated = new Set(plan.seatings.map(({ id }) => id));
  const seatings = [
    ...plan.seatings,
    ...seatingsOf(plan, restored).filter(({ id }) => !seated.has(id)),
  ];
  // Back in the order of the draw.
  const order = new Map(seatingsOf(plan, matches).map(({ id }, index) => [id, index]));
  seatings.sort((a, b) => (order.get(a.id) ?? -1) - (order.get(b.id) ?? -1));
  return withCanceled(
    { ...plan, matches, seatings },
    canceled.filter((match) => !plays(match, team)),
  );
}
