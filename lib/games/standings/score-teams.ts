/** A team game, from matches to victory point totals and places. */
import { placesOf } from "@/lib/scoring/places";
import { toPoints, toTicks } from "@/lib/scoring/ticks";
import { victoryPointsAtStake } from "@/lib/scoring/victory-points";
import { lineOutcome } from "../line-outcome";
import { lineProblem } from "./line-problems";
import type { Contestant, Match } from "../plan";
import { compareLabels } from "../pools";
import type { GameRecord, Line } from "../record";
import { type MatchResult, scaleOf, scoreMatch } from "./score-match";
import type { Problem, ScoredBoard, ScoredGame, ScoredMatch, Standing, Unranked } from "../scored";
import { unrankedIn } from "./unranked";
import { lastRoundOf } from "../swiss/team-seating";

/** Victory points and penalties are held in ticks, so that sums are exact. */
interface Account {
  team: Contestant;
  matches: number;
  boards: number;
  won: number;
  penalty: number;
}

type Accounts = Map<string | null, Account>;

function creditMatch(accounts: Accounts, match: Match, scored: ScoredMatch): void {
  const awards = [
    [match.home, scored.homeVictoryPoints],
    [match.away, scored.awayVictoryPoints],
  ] as const;
  for (const [team, points] of awards) {
    const account = accounts.get(team);
    if (!account || points === null) continue;
    account.matches++;
    account.boards += scored.byMargin ? match.boards.length : scored.boards.length;
    account.won += toTicks(points);
  }
}

/** A penalty in IMPs is in its match. The "top" that one can be a share of is what a match is worth. */
function chargePenalties(accounts: Accounts, line: Line, atStake: number): void {
  for (const { side, amount, unit } of lineOutcome(line).penalties) {
    const account = accounts.get(side === "NS" ? line.ns : line.ew);
    if (!account || unit === "imps") continue;
    account.penalty += toTicks(unit === "percent-of-top" ? (amount * atStake) / 100 : amount);
  }
}

function problemsOf(
  accounts: Accounts,
  match: Match,
  lines: Line[],
  result: MatchResult,
): Problem[] {
  const name = (team: string | null): string => `team ${accounts.get(team)?.team.label ?? "?"}`;
  const problems = lines
    .flatMap((line) => lineProblem(line, lineOutcome(line), name(line.ns), name(line.ew)) ?? [])
    .filter(
      ({ kind, board = 0 }) => kind === "ruling-does-not-fit" || result.waiting.includes(board),
    );
  const title = `Round ${match.round}, ${name(match.home)} against ${name(match.away)}`;
  for (const board of result.scored.notInMargin ?? []) {
    const message = `${title}: check that the margin allows for the ruling on board ${board}.`;
    problems.push({ kind: "ruling-not-in-margin", board, message });
  }
  const started = lines.some((line) => line.result !== null || line.rulings.length > 0);
  if (result.scored.complete || (started && problems.length > 0)) return problems;
  const cause = started ? "a board has a result from one table only" : "no result yet";
  return [{ kind: "missing", message: `${title}: ${cause}.` }];
}

function addToBoards(
  boards: Map<number, ScoredBoard>,
  line: Line,
  match: Match,
  scored: ScoredMatch,
): void {
  const board = boards.get(line.board) ?? { board: line.board, sections: [], top: null, lines: [] };
  boards.set(line.board, board);
  if (!board.sections.includes(line.section)) board.sections.push(line.section);
  const swing = scored.boards.find((each) => each.board === line.board);
  const impsOf = (team: string): number | null =>
    (team === match.home ? swing?.homeImps : swing?.awayImps) ?? null;
  board.lines.push({
    id: line.id,
    ns: line.ns,
    ew: line.ew,
    nsScore: lineOutcome(line).nsScore,
    nsPoints: impsOf(line.ns),
    ewPoints: impsOf(line.ew),
    nsPercent: null,
    ewPercent: null,
  });
}

function standingsOf(accounts: Account[], unranked: Map<string, Unranked>): Standing[] {
  const isRanked = ({ team }: Account): boolean => !unranked.has(team.id);
  const net = ({ won, penalty }: Account): number => won - penalty;
  accounts.sort(
    (a, b) =>
      Number(b.matches > 0) - Number(a.matches > 0) ||
      Number(isRanked(b)) - Number(isRanked(a)) ||
      net(b) - net(a) ||
      compareLabels(a.team.label, b.team.label),
  );
  const places = new Map(
    placesOf(
      accounts.filter((account) => account.matches > 0 && isRanked(account)),
      net,
    ),
  );
  return accounts.map((account) => {
    const place = places.get(account);
    const reason = account.matches > 0 && unranked.get(account.team.id);
    return {
      contestant: account.team.id,
      boards: account.boards,
      points: toPoints(net(account)),
      penalty: toPoints(account.penalty),
      percent: null,
      place: place?.place ?? null,
      tied: place !== undefined && place.lastPlace > place.place,
      ...(reason && { unranked: reason }),
      strat: null,
      ranks: [],
      masterpoints: null,
    };
  });
}

function roundsToCome({ movements, matches }: GameRecord): Problem[] {
  const drawn = matches.reduce((last, match) => Math.max(last, lastRoundOf(match)), 0);
  const rounds = movements[0]?.rounds ?? 0;
  const message = `Round ${drawn + 1} of ${rounds} has not been drawn.`;
  return drawn < rounds ? [{ kind: "missing", message }] : [];
}

export function scoreTeams(record: GameRecord): ScoredGame {
  const accounts: Accounts = new Map(
    record.contestants.map((team) => {
      const penalty = -toTicks(team.adjustment ?? 0) || 0;
      return [team.id, { team, matches: 0, boards: 0, won: 0, penalty }];
    }),
  );
  const linesOf = new Map(record.matches.map(({ id }): [string, Line[]] => [id, []]));
  for (const line of record.lines) linesOf.get(line.match ?? "")?.push(line);
  const margins = new Map(record.margins.map(({ match, imps }) => [match, imps]));
  const atStake = victoryPointsAtStake(scaleOf(record.settings));

  for (const line of record.lines) chargePenalties(accounts, line, atStake);

  const boards = new Map<number, ScoredBoard>();
  const problems: Problem[] = [];
  const matches = record.matches.map((match) => {
    const lines = linesOf.get(match.id) ?? [];
    const result = scoreMatch(match, lines, margins.get(match.id), record.settings);
    creditMatch(accounts, match, result.scored);
    for (const line of lines) addToBoards(boards, line, match, result.scored);
    problems.push(...problemsOf(accounts, match, lines, result));
    return result.scored;
  });
  return {
    boards: [...boards.values()].sort((a, b) => a.board - b.board),
    standings: standingsOf([...accounts.values()], unrankedIn(record)),
    matches,
    problems: [...problems, ...roundsToCome(record)],
  };
}
