/** One team match, from its two tables or from a confirmed margin. */
import Fraction from "fraction.js";
import { AVERAGE_PLUS_IMPS, type TeamBoard, teamBoard } from "@/lib/scoring/team-board";
import { HUNDREDTH, roundToTicks, TICKS_PER_POINT, toPoints, toTicks } from "@/lib/scoring/ticks";
import {
  byeVictoryPoints,
  victoryPoints,
  type VictoryPointScale,
} from "@/lib/scoring/victory-points";
import { type LineOutcome, lineOutcome } from "../line-outcome";
import type { GameSettings, Match, RuleSet } from "../plan";
import type { Line } from "../record";
import type { ScoredMatch } from "../scored";
import { boardsNotInMargin } from "../swiss/margin-rulings";

type Comparison = { home: TeamBoard; away: TeamBoard } | "canceled" | "waiting";

export interface MatchResult {
  scored: ScoredMatch;
  /** The boards that still need a result before the match is complete. */
  waiting: number[];
}

export function scaleOf({ victoryPoints: scale, rules }: GameSettings): VictoryPointScale {
  return scale ?? (rules === "acbl" ? "acbl-20" : "wbf");
}

function isAssigned(line: Line | undefined): boolean {
  const adjustments = line?.rulings.flatMap((ruling) => ruling.adjustments) ?? [];
  return adjustments.some(({ kind }) => kind === "assigned");
}

/** The home team sits North-South at the first table and East-West at the second. */
function compare(first: Line | undefined, second: Line | undefined): Comparison {
  const [one, two] = [first, second].map(
    (line): LineOutcome | undefined => line && lineOutcome(line),
  );
  const home = teamBoard(one?.ns ?? null, two?.ew ?? null);
  const away = teamBoard(two?.ns ?? null, one?.ew ?? null);
  if (!home || !away) {
    return one?.status === "not-played" || two?.status === "not-played" ? "canceled" : "waiting";
  }
  // Laws 86B2 and 87B: different deals cannot be compared. With no fault found, both get a plus.
  if (one?.group !== two?.group && !isAssigned(first) && !isAssigned(second)) {
    const plus: TeamBoard = { kind: "artificial", sign: 1 };
    return { home: plus, away: plus };
  }
  return { home, away };
}

function total(imps: Fraction[]): Fraction {
  return imps.reduce((sum, each) => sum.add(each), new Fraction(0));
}

function rounded(imps: Fraction, step: number): number {
  return toPoints(roundToTicks(imps, step)) || 0;
}

function impsByBoard(boards: TeamBoard[], rules: RuleSet): Fraction[] {
  if (rules === "acbl") {
    return boards.map((board) =>
      board.kind === "compared" ? board.imps : new Fraction(board.sign * AVERAGE_PLUS_IMPS),
    );
  }
  // The EBU keeps whole IMPs, and takes the match as the session of Law 12C2c.
  const whole = (imps: Fraction): Fraction => new Fraction(rounded(imps, TICKS_PER_POINT));
  const real = boards.flatMap((board) => (board.kind === "compared" ? [whole(board.imps)] : []));
  const usual = whole(total(real).div(Math.max(real.length, 1))).valueOf();
  return boards.map((board) =>
    board.kind === "compared"
      ? whole(board.imps)
      : new Fraction(board.sign * Math.max(AVERAGE_PLUS_IMPS, board.sign * usual)),
  );
}

function impPenalty(lines: Line[], team: string): number {
  return lines
    .flatMap((line) =>
      lineOutcome(line).penalties.filter(
        ({ side, unit }) => unit === "imps" && (side === "NS" ? line.ns : line.ew) === team,
      ),
    )
    .reduce((sum, { amount }) => sum + amount, 0);
}

/** The boards outrank a reported margin once they are all in, because rulings are in them. */
export function scoreMatch(
  match: Match,
  lines: Line[],
  reportedImps: number | undefined,
  settings: GameSettings,
): MatchResult {
  const scale = scaleOf(settings);
  const shareOf = (points: number): number => toPoints(toTicks(points * (match.share ?? 1)));
  if (match.away === null) {
    const bye = { homeVictoryPoints: shareOf(byeVictoryPoints(scale)), awayVictoryPoints: null };
    return {
      scored: { match: match.id, complete: true, boards: [], homeImps: 0, awayImps: 0, ...bye },
      waiting: [],
    };
  }

  const tableOf = (ns: string | null): Map<number, Line> =>
    new Map(lines.filter((line) => line.ns === ns).map((line) => [line.board, line]));
  const [first, second] = [tableOf(match.home), tableOf(match.away)];
  const compared: { board: number; home: TeamBoard; away: TeamBoard }[] = [];
  const waiting: number[] = [];
  for (const board of match.boards) {
    const comparison = compare(first.get(board), second.get(board));
    if (comparison === "waiting") waiting.push(board);
    else if (comparison !== "canceled") compared.push({ board, ...comparison });
  }

  const home = impsByBoard(
    compared.map((each) => each.home),
    settings.rules,
  );
  const away = impsByBoard(
    compared.map((each) => each.away),
    settings.rules,
  );
  const allIn = match.boards.length > 0 && waiting.length === 0;
  const byMargin = !allIn && reportedImps !== undefined;
  const complete = allIn || byMargin;
  const penaltyImps = { home: impPenalty(lines, match.home), away: impPenalty(lines, match.away) };
  const homeNet = (byMargin ? new Fraction(reportedImps) : total(home)).sub(penaltyImps.home);
  const awayNet = (byMargin ? new Fraction(-reportedImps) : total(away)).sub(penaltyImps.away);
  const notInMargin = byMargin ? boardsNotInMargin(match, lines) : [];
  const award = (net: Fraction): number | null =>
    complete ? shareOf(victoryPoints(scale, net.valueOf(), match.boards.length)) : null;
  const scored: ScoredMatch = {
    match: match.id,
    complete,
    boards: compared.map(({ board }, index) => ({
      board,
      homeImps: rounded(home[index] as Fraction, HUNDREDTH),
      awayImps: rounded(away[index] as Fraction, HUNDREDTH),
    })),
    homeImps: rounded(homeNet, HUNDREDTH),
    awayImps: rounded(awayNet, HUNDREDTH),
    homeVictoryPoints: award(homeNet),
    awayVictoryPoints: award(awayNet),
    ...(reportedImps !== undefined && { reportedImps }),
    ...(byMargin && { byMargin }),
    ...(notInMargin.length > 0 && { notInMargin }),
    ...((penaltyImps.home !== 0 || penaltyImps.away !== 0) && { penaltyImps }),
  };
  return { scored, waiting: complete ? [] : waiting };
}
