/** Gives each standing its strat, its ranks, and the largest masterpoint award those ranks earn. */
import { type Estimate, estimateAward } from "@/lib/scoring/masterpoints/award";
import { depthOf } from "@/lib/scoring/masterpoints/contest";
import type { Occasion } from "@/lib/scoring/masterpoints/first-place";
import { type Rating, ratingOf } from "@/lib/scoring/masterpoints/ratings";
import { DEFAULT_MASTERPOINT_TABLE, type MasterpointTable } from "@/lib/scoring/masterpoints/table";
import { roundAward } from "@/lib/scoring/masterpoints/working";
import { type Place, placesOf } from "@/lib/scoring/places";
import { isTeamGame } from "../plan";
import { type Entrant, type Ranking, rankingScore, rankingsOf, stratOf } from "./contests";
import { describeRank } from "../describe-rank";
import type { GameRecord } from "../record";
import {
  hasTotal,
  type MasterpointAward,
  type Rank,
  type ScoredGame,
  type Standing,
} from "../scored";

export interface AwardOptions {
  /** The club's own constants, in place of ours. */
  masterpointTable?: MasterpointTable;
  /** `YYYY-MM-DD`. Some masterpoint rules began on a date. Without one, today's rules apply. */
  date?: string | null;
  /** For a field of several clubs, whose section ranks and awards are each club's own affair. */
  overallOnly?: boolean;
}

/** Rounds played times boards a round, so that a sit-out for everyone does not shorten the game. */
function boardsOfGame(record: GameRecord, { standings }: ScoredGame): number {
  const most = standings.reduce((longest, { boards }) => Math.max(longest, boards), 0);
  const movement = record.movements[0];
  if (!movement) return most;
  const rounds = new Set<number | null>();
  for (const { section, round, result } of record.lines) {
    if (section === movement.section && result && result.kind !== "not-played") rounds.add(round);
  }
  return Math.max(most, rounds.size * movement.boardsPerRound);
}

/** Null where no rule gives a number: an unrated game, or one too small or too short. */
function occasionOf(
  record: GameRecord,
  scored: ScoredGame,
  { constants }: MasterpointTable,
  date: string | null,
): Occasion | null {
  const { settings } = record;
  const rating = ratingOf(settings.rating);
  if (!rating) return null;
  const isTeams = isTeamGame({ settings });
  if (isTeams && !paysOverall(rating, record) && !settings.matchAward) return null;
  const playing = scored.standings.filter(hasTotal).length;
  if (!isTeams && playing < constants["game.fewest"].value) return null;
  const boards = boardsOfGame(record, scored);
  if (boards < constants["boards.fewest"].value) return null;
  const year = date === null ? null : Number(date.slice(0, 4));
  return { rating, boards, year, limit: settings.strats?.[0]?.limit ?? null };
}

function spansClubs({ contestants }: GameRecord): boolean {
  return contestants.some(({ club }) => club !== undefined);
}

function paysOverall(rating: Rating, record: GameRecord): boolean {
  return rating.factor !== null && (!rating.acrossClubs || spansClubs(record));
}

/** A special game that we have no award rule for still has overall places. A plain one has none. */
function hasOverallPlaces(record: GameRecord): boolean {
  const { method, rating: key } = record.settings;
  if (method === "teams" || spansClubs(record)) return true;
  const rating = ratingOf(key);
  return rating ? paysOverall(rating, record) : key !== undefined;
}

/** A contestant gets only its single largest award. */
function offer(standing: Standing, award: Omit<MasterpointAward, "official">): void {
  if (award.amount <= (standing.masterpoints?.amount ?? 0)) return;
  standing.masterpoints = { ...award, official: false };
}

function rankContest(
  { contest, strat, entrants }: Ranking,
  depth: number,
  table: MasterpointTable,
  occasion: Occasion | null,
): void {
  const estimates = new Map<Place, Estimate>();
  const places = placesOf(entrants, (entrant) => rankingScore(entrant, contest.scope));
  for (const [{ standing }, at] of places) {
    const { place, lastPlace } = at;
    const rank: Rank = { scope: contest.scope, strat, place, lastPlace, placed: place <= depth };
    standing.ranks.push(rank);
    if (!rank.placed || !occasion) continue;
    const estimate = estimates.get(at) ?? estimateAward(at, contest, occasion, table);
    estimates.set(at, estimate);
    const working = [`${describeRank(rank)}. ${occasion.rating.name}.`, ...estimate.working];
    offer(standing, { amount: estimate.amount, color: occasion.rating.color, working });
  }
}

/** A team gets its match awards instead of an overall award, where they come to more. */
function offerMatchAwards(record: GameRecord, scored: ScoredGame, rating: Rating): void {
  const { matchAward = 0 } = record.settings;
  const results = new Map(scored.matches.map((result) => [result.match, result]));
  const wins = new Map<string, number>();
  for (const { id, home, away, share = 1 } of record.matches) {
    const result = results.get(id);
    if (!result?.complete || away === null) continue;
    for (const [team, imps] of [
      [home, result.homeImps],
      [away, result.awayImps],
    ] as const) {
      wins.set(team, (wins.get(team) ?? 0) + (share * (Math.sign(imps) + 1)) / 2);
    }
  }
  for (const standing of scored.standings) {
    const won = wins.get(standing.contestant) ?? 0;
    const amount = roundAward(won * matchAward);
    const working = [
      `Matches won, with a tie as half: ${won}. ${rating.name}.`,
      `${won} × ${matchAward}, the director's figure for a match, = ${amount.toFixed(2)}.`,
    ];
    offer(standing, { amount, color: rating.color, working });
  }
}

/** An official award ends the matter at the club. Across clubs, a larger overall award replaces it. */
function finalAward(
  { contestant, standing }: Entrant,
  closing: string[],
  acrossClubs: boolean,
): MasterpointAward | null {
  const { officialAward: official } = contestant;
  const estimate = contestant.ineligible || standing.unranked ? null : standing.masterpoints;
  if (official && !(acrossClubs && estimate && estimate.amount > official.amount)) {
    const working = ["This is the official award, as issued."];
    return official.amount > 0 ? { ...official, official: true, working } : null;
  }
  const replaces = official?.amount
    ? [`It would replace the club's smaller official award of ${official.amount.toFixed(2)}.`]
    : [];
  return estimate && { ...estimate, working: [...estimate.working, ...replaces, ...closing] };
}

export function addRanksAndAwards(
  record: GameRecord,
  scored: ScoredGame,
  entrants: Entrant[],
  { masterpointTable: table = DEFAULT_MASTERPOINT_TABLE, date = null, overallOnly }: AwardOptions,
): void {
  const { settings } = record;
  for (const { contestant, standing } of entrants) {
    standing.strat = stratOf(contestant, settings)?.name ?? null;
  }
  const rating = ratingOf(settings.rating);
  const occasion = occasionOf(record, scored, table, date);
  const overallPays = rating !== null && paysOverall(rating, record);
  const overallCounts = hasOverallPlaces(record);

  const playing = entrants.filter(({ standing }) => hasTotal(standing));
  for (const ranking of rankingsOf(playing, settings)) {
    const isOverall = ranking.contest.scope === "overall";
    if (overallOnly && !isOverall) continue;
    const depth = isOverall && !overallCounts ? 0 : depthOf(ranking.contest, table);
    rankContest(ranking, depth, table, isOverall && !overallPays ? null : occasion);
  }
  if (occasion && isTeamGame({ settings })) offerMatchAwards(record, scored, occasion.rating);

  const closing = [
    `An estimate from figures dated ${table.asOf}. Only the ACBL issues masterpoints.`,
  ];
  if (rating?.acrossClubs && !overallPays) {
    closing.unshift("An overall award from the field of all the clubs may replace this one.");
  }
  for (const entrant of entrants)
    entrant.standing.masterpoints = finalAward(entrant, closing, overallOnly === true);
  if (occasion) scored.awardsEstimated = true;
}
