/** Swiss pairing: the closest scores meet, with no rematch now or forced later. */
import blossom from "edmonds-blossom-fixed";
import { type Draw, meetings, neighbors, ringSize, type SwissField, type SwissTeam } from "./draw";
import { findSchedule, leavesAWayOn } from "./look-ahead";

// Each cost outweighs any sum of the ones below it at a club's scores.
const COST_OF_REPEAT = 1e13;
const COST_OF_MISFIT_IN_THREE_WAY = 1e12;
const COST_PER_PLACE_OF_BYE = 1e10;
const COST_PER_SQUARED_POINT = 1e4;

/** A three-way is chosen from this many teams at the foot of the table. */
const THREE_WAY_POOL = 12;
const THREE_WAYS_TRIED = 6;
const SCHEDULES_TRIED = 12;

function matchCost(teams: SwissTeam[], a: SwissTeam, b: SwissTeam): number {
  const places = teams.indexOf(a) - teams.indexOf(b);
  const gap = Math.round(COST_PER_SQUARED_POINT * (a.score - b.score) ** 2);
  return (a.opponents.includes(b.id) ? COST_OF_REPEAT : 0) + gap + places ** 2;
}

function byeCost(teams: SwissTeam[], team: SwissTeam): number {
  const fromFoot = teams.length - 1 - teams.indexOf(team);
  return (team.hadBye ? COST_OF_REPEAT : 0) + fromFoot * COST_PER_PLACE_OF_BYE;
}

/** A three-way is no place for a team that leads, or one that will not be there to finish it. */
function misfitsIn(teams: SwissTeam[], ring: SwissTeam[]): number {
  const [best, worst] = [teams[0]?.score ?? 0, teams.at(-1)?.score ?? 0];
  const leads = ({ score }: SwissTeam): boolean => score === best && best > worst;
  return ring.filter(leads).length + 2 * ring.filter(({ leaving }) => leaving).length;
}

function drawCost({ teams }: SwissField, draw: Draw): number {
  const find = (id: string): SwissTeam => teams.find((team) => team.id === id) as SwissTeam;
  const misfits = misfitsIn(teams, draw.threeWays.flat().map(find));
  return meetings(draw).reduce(
    (sum, [a, b]) => sum + matchCost(teams, find(a), find(b)),
    misfits * COST_OF_MISFIT_IN_THREE_WAY +
      (draw.bye === null ? 0 : byeCost(teams, find(draw.bye))),
  );
}

/** The cheapest way to pair these teams off, by Edmonds' algorithm. An odd one gets the bye. */
function pairOff(teams: SwissTeam[]): Omit<Draw, "threeWays"> {
  const edges: [number, number, number][] = [];
  const weight = (cost: number): number => 2 * (2 * COST_OF_REPEAT - cost);
  teams.forEach((a, i) => {
    teams.slice(0, i).forEach((b, j) => edges.push([j, i, weight(matchCost(teams, a, b))]));
    if (teams.length % 2 === 1) edges.push([i, teams.length, weight(byeCost(teams, a))]);
  });
  const partners = blossom(edges, true);
  const matches = teams.flatMap((team, i): Draw["matches"] => {
    const partner = partners[i] ?? -1;
    const away = teams[partner];
    return away && partner > i ? [[team.id, away.id]] : [];
  });
  return { matches, bye: teams[partners[teams.length] ?? -1]?.id ?? null };
}

function arrangements(teams: SwissTeam[], size: number): SwissTeam[][] {
  if (size === 0) return [[]];
  return teams.flatMap((team) =>
    arrangements(
      teams.filter((other) => other !== team),
      size - 1,
    ).map((rest) => [team, ...rest]),
  );
}

/** Best first: no rematch, no misfit, nobody from the top third, no second turn, the lowest placed. */
function threeWayChoices(teams: SwissTeam[]): SwissTeam[][] {
  const place = (team: SwissTeam | undefined): number => teams.indexOf(team as SwissTeam);
  const costOfTeam = (team: SwissTeam): number =>
    (place(team) < teams.length / 3 ? 1000 : 0) + 100 * team.threeWays - place(team);
  const cost = (ring: SwissTeam[]): number =>
    neighbors(ring).reduce(
      (sum, [a, b]) => sum + (a.opponents.includes(b.id) ? 1e6 : 0) + costOfTeam(a),
      1e4 * misfitsIn(teams, ring),
    );
  // A ring is the same from any starting team and in either direction.
  const isFirstSpelling = (ring: SwissTeam[]): boolean =>
    ring.every((team) => place(team) >= place(ring[0])) && place(ring[1]) < place(ring.at(-1));
  return arrangements(teams.slice(-THREE_WAY_POOL), ringSize(teams.length))
    .filter(isFirstSpelling)
    .sort((a, b) => cost(a) - cost(b))
    .slice(0, THREE_WAYS_TRIED);
}

function drawsByScore(field: SwissField): Draw[] {
  const free = field.teams.filter((team) => !team.busy);
  const needsThreeWay =
    field.oddTeams === "three-way" &&
    free.length % 2 === 1 &&
    free.length >= 3 &&
    free.length === field.teams.length;
  if (!needsThreeWay) return [{ ...pairOff(free), threeWays: [] }];
  return threeWayChoices(free).map((ring) => ({
    ...pairOff(free.filter((team) => !ring.includes(team))),
    threeWays: [ring.map(({ id }) => id)],
  }));
}

/** Draws that are known to lead on to the last round, whatever the scores. */
function drawsFromSchedules(field: SwissField): Draw[] {
  const draws: Draw[] = [];
  for (let seed = 1; seed <= SCHEDULES_TRIED; seed++) {
    const schedule = findSchedule(field, seed);
    if (!schedule) break;
    draws.push(...schedule.slice(0, 1));
    // With no three-way to fit in, the rounds of a schedule can be played in any order.
    const anyOrder =
      field.teams.every((team) => !team.busy) &&
      schedule.every((draw) => draw.threeWays.length === 0);
    if (anyOrder) draws.push(...schedule.slice(1));
  }
  return draws;
}

/**
 * The next round's draw. Where a withdrawal or an override has made repeats unavoidable, it still
 * returns one, with as few as it can: a room is waiting.
 */
export function pairRound(field: SwissField): Draw {
  const cost = (draw: Draw): number => drawCost(field, draw);
  const cheapest = (draws: Draw[]): Draw | undefined => draws.sort((a, b) => cost(a) - cost(b))[0];
  const byScore = drawsByScore(field);
  return (
    byScore.find((draw) => cost(draw) < COST_OF_REPEAT && leavesAWayOn(field, draw)) ??
    cheapest(drawsFromSchedules(field)) ??
    (cheapest(byScore) as Draw)
  );
}
