/** One event as `topboard score --json` and the public API give it. Other programs rely on this. */
import type { Side } from "@/lib/bridge/seat";
import { explainLine } from "./explain-line";
import { creditAndPenalty } from "./standing-details";
import type { Contestant, Method, RuleSet } from "./plan";
import type { GameRecord } from "./record";
import type { Problem, Rank, ScoredGame, Standing } from "./scored";

export interface LineJson {
  ns: string;
  ew: string;
  nsScore: number | null;
  nsPoints: number | null;
  ewPoints: number | null;
  /** Only on a ruled line. */
  ruling?: string;
}

export interface BoardJson {
  board: number;
  /** Butler only, where the board has a single datum. */
  datum?: number;
  lines: LineJson[];
}

export interface StandingJson {
  pair: string;
  names: string[];
  points: number;
  percent: number | null;
  place: number | null;
  masterpoints: number | null;
  section: string;
  direction: Side | null;
  boards: number;
  strat: string | null;
  ranks: Rank[];
  masterpointColor?: string;
  masterpointsOfficial?: boolean;
  /** In a field of several clubs. The award is the larger of the estimate there and an official one. */
  acrossClubs?: Pick<
    StandingJson,
    "points" | "percent" | "place" | "masterpoints" | "masterpointColor" | "masterpointsOfficial"
  >;
  /** The net of the next two, which appear when there is a credit. */
  penalty?: number;
  credit?: number;
  penaltyBeforeCredit?: number;
  carryOver?: number;
  /** Over a two-session event. `points`, `percent` and `place` above are the session's. */
  bothSessions?: Standing["bothSessions"];
  qualified?: boolean;
  qualifiedIn?: string[];
  handicap?: Standing["handicap"];
  /** The first round that it did not finish. */
  withdrawnFrom?: number;
  /** Why it has a score but no place. */
  unranked?: Standing["unranked"];
  team?: string;
  club?: string;
}

export interface MatchJson {
  round: number;
  home: string;
  away: string | null;
  homeImps: number;
  awayImps: number;
  homeVictoryPoints: number | null;
  awayVictoryPoints: number | null;
  /** Penalties in IMPs, already taken off. */
  penaltyImps?: { home: number; away: number };
}

export interface EventJson {
  name: string;
  method: Method;
  rules: RuleSet;
  winners: 1 | 2;
  boards: BoardJson[];
  standings: StandingJson[];
  matches: MatchJson[];
  problems: Pick<Problem, "kind" | "board" | "message">[];
}

type Contestants = Map<string, Contestant>;

function labelOf(contestants: Contestants, id: string): string {
  return contestants.get(id)?.label ?? id;
}

/** One entry for each board number, however many pools it was scored in. */
function boardsJson(record: GameRecord, scored: ScoredGame, contestants: Contestants): BoardJson[] {
  const rulings = new Map<string, string | null>();
  const unentered = new Set<string>();
  for (const line of record.lines) {
    if (line.rulings.length > 0) rulings.set(line.id, explainLine(line));
    else if (!line.result) unentered.add(line.id);
  }

  const boards = new Map<number, BoardJson>();
  for (const { board, datum, lines: all } of scored.boards) {
    const entered = unentered.size > 0 ? all.filter(({ id }) => !unentered.has(id)) : all;
    const lines = entered.map(({ id, ns, ew, nsScore, nsPoints, ewPoints }) => {
      const line: LineJson = {
        ns: labelOf(contestants, ns),
        ew: labelOf(contestants, ew),
        nsScore,
        nsPoints,
        ewPoints,
      };
      const ruling = rulings.size > 0 && rulings.get(id);
      if (ruling) line.ruling = ruling;
      return line;
    });
    const earlier = boards.get(board);
    if (earlier) boards.set(board, { board, lines: earlier.lines.concat(lines) });
    else boards.set(board, { board, ...(datum !== undefined && { datum }), lines });
  }
  return [...boards.values()];
}

function totalJson(
  { points, percent, place, masterpoints }: Standing,
  scored: ScoredGame,
): Pick<StandingJson, "points" | "percent" | "place" | "masterpoints"> {
  return {
    points,
    percent: percent === null ? null : Math.round(percent * 10_000) / 10_000,
    place,
    masterpoints: masterpoints?.amount ?? (scored.awardsEstimated ? 0 : null),
  };
}

function awardJson({
  masterpoints,
}: Standing): Pick<StandingJson, "masterpointColor" | "masterpointsOfficial"> | null {
  return (
    masterpoints && {
      masterpointColor: masterpoints.color,
      masterpointsOfficial: masterpoints.official,
    }
  );
}

function standingJson(
  standing: Standing,
  contestant: Contestant,
  scored: ScoredGame,
  across: Standing | undefined,
): StandingJson {
  const { penalty, handicap } = standing;
  const apart = creditAndPenalty(contestant, standing);
  return {
    pair: contestant.label,
    names: contestant.players.map(({ name }) => name).filter(Boolean),
    ...totalJson(standing, scored),
    section: contestant.section,
    direction: contestant.direction,
    boards: standing.boards,
    strat: standing.strat,
    ranks: standing.ranks,
    ...awardJson(standing),
    ...(across && { acrossClubs: { ...totalJson(across, scored), ...awardJson(across) } }),
    ...(penalty !== 0 && { penalty }),
    ...(apart.credit > 0 && { credit: apart.credit, penaltyBeforeCredit: apart.penalty }),
    ...(contestant.carryOver && { carryOver: contestant.carryOver }),
    ...(standing.bothSessions && { bothSessions: standing.bothSessions }),
    ...(standing.qualified && { qualified: true }),
    ...(standing.qualifiedIn && { qualifiedIn: standing.qualifiedIn }),
    ...(handicap && { handicap }),
    ...(contestant.withdrawnFrom && { withdrawnFrom: contestant.withdrawnFrom }),
    ...(standing.unranked && { unranked: standing.unranked }),
    ...(contestant.teamName && { team: contestant.teamName }),
    ...(contestant.club && { club: contestant.club }),
  };
}

function matchesJson(
  record: GameRecord,
  scored: ScoredGame,
  contestants: Contestants,
): MatchJson[] {
  const results = new Map(scored.matches.map((result) => [result.match, result]));
  return record.matches.flatMap(({ id, round, home, away }) => {
    const result = results.get(id);
    if (!result) return [];
    return {
      round,
      home: labelOf(contestants, home),
      away: away === null ? null : labelOf(contestants, away),
      homeImps: result.homeImps,
      awayImps: result.awayImps,
      homeVictoryPoints: result.homeVictoryPoints,
      awayVictoryPoints: result.awayVictoryPoints,
      ...(result.penaltyImps && { penaltyImps: result.penaltyImps }),
    };
  });
}

/**
 * Shows only the boards and standings in `scored`, so a caller hides one by leaving it out.
 * `across` has the standings in a field of several clubs, by contestant id.
 */
export function resultsJson(
  name: string,
  record: GameRecord,
  scored: ScoredGame,
  across?: Record<string, Standing>,
): EventJson {
  const contestants: Contestants = new Map(record.contestants.map((entry) => [entry.id, entry]));
  const { method, rules, winners } = record.settings;
  return {
    name,
    method,
    rules,
    winners,
    boards: boardsJson(record, scored, contestants),
    standings: scored.standings.flatMap((standing) => {
      const contestant = contestants.get(standing.contestant);
      return contestant ? standingJson(standing, contestant, scored, across?.[contestant.id]) : [];
    }),
    matches: matchesJson(record, scored, contestants),
    problems: scored.problems.map(({ kind, board, message }) => ({ kind, board, message })),
  };
}
