/** Who is scored but not ranked, and why. */
import { isArtificial } from "@/lib/scoring/side-award";
import { lineOutcome } from "../line-outcome";
import { isTeamGame } from "../plan";
import type { GameRecord } from "../record";
import type { Unranked } from "../scored";
import { isFor } from "../sittings";

/**
 * Pairs with less than the game's minimum share of the longest schedule in their section. Boards
 * still to come count, so the answer holds during play. A pair that left gets no credit for averages.
 */
function withTooFewBoards({ settings, contestants, lines }: GameRecord): string[] {
  const { minimumPlayed = 0 } = settings;
  if (minimumPlayed === 0 || isTeamGame({ settings })) return [];
  const tallies = new Map(contestants.map((pair) => [pair.id, { pair, due: 0, averages: 0 }]));
  for (const line of lines) {
    const outcome = lineOutcome(line);
    for (const side of ["ns", "ew"] as const) {
      const [tally, award] = [tallies.get(line[side]), outcome[side]];
      const countsForNothing =
        outcome.status === "not-played" || (outcome.status === "scored" && !award);
      if (!tally || countsForNothing || (!award && !isFor(line, line[side]))) continue;
      tally.due += 1;
      if (award && isArtificial(award)) tally.averages += 1;
    }
  }
  const longest = new Map<string, number>();
  for (const { pair, due } of tallies.values()) {
    longest.set(pair.section, Math.max(due, longest.get(pair.section) ?? 0));
  }
  return [...tallies.values()].flatMap(({ pair, due, averages }) => {
    const played = pair.withdrawnFrom ? due - averages : due;
    return 100 * played < minimumPlayed * (longest.get(pair.section) ?? 0) ? pair.id : [];
  });
}

/** Law 91, in pair and team games alike. A disqualification comes last, so it outranks a suspension. */
function disciplined({ lines }: GameRecord): [string, Unranked][] {
  const found: [string, Unranked][] = [];
  for (const line of lines) {
    for (const { adjustments } of line.rulings) {
      for (const each of adjustments) {
        if (each.kind === "unranked")
          found.push([each.side === "NS" ? line.ns : line.ew, each.reason]);
      }
    }
  }
  return found.sort(([, a], [, b]) => Number(a === "disqualified") - Number(b === "disqualified"));
}

/** By contestant id. */
export function unrankedIn(record: GameRecord): Map<string, Unranked> {
  const short = withTooFewBoards(record).map((id): [string, Unranked] => [id, "too-few-boards"]);
  return new Map([...short, ...disciplined(record)]);
}
