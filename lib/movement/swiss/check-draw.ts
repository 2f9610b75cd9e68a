/** A director may make any draw that can be played. These say what is odd about it, or impossible. */
import { UserError } from "@/lib/errors/user-error";
import { type Draw, meetings, type SwissField } from "./draw";
import { leavesAWayOn } from "./look-ahead";

export type TeamName = (id: string) => string;

export function assertPlayable(field: SwissField, draw: Draw, name: TeamName): void {
  const drawn = [...draw.matches.flat(), ...draw.threeWays.flat()];
  if (draw.bye !== null) drawn.push(draw.bye);
  for (const [index, id] of drawn.entries()) {
    const team = field.teams.find((each) => each.id === id);
    if (!team) throw new UserError(`${name(id)} is not playing in this round.`);
    if (team.busy) throw new UserError(`${name(id)} is still playing its three-way.`);
    if (drawn.indexOf(id) !== index) throw new UserError(`${name(id)} is in the draw twice.`);
  }
  const left = field.teams.find((team) => !team.busy && !drawn.includes(team.id));
  if (left) throw new UserError(`${name(left.id)} needs an opponent or the bye.`);
  if (draw.threeWays.some((ring) => ring.length < 3)) {
    throw new UserError("A three-way needs three teams.");
  }
}

export function drawWarnings(field: SwissField, draw: Draw, name: TeamName): string[] {
  const teams = new Map(field.teams.map((team) => [team.id, team]));
  const warnings = meetings(draw)
    .filter(([a, b]) => teams.get(a)?.opponents.includes(b))
    .map(([a, b]) => `${name(a)} and ${name(b)} have already met.`);
  if (draw.bye !== null && teams.get(draw.bye)?.hadBye) {
    warnings.push(`${name(draw.bye)} has already had a bye.`);
  }
  for (const id of draw.threeWays.flat().filter((id) => teams.get(id)?.leaving)) {
    warnings.push(`${name(id)} leaves before its three-way ends, so its opponents will get byes.`);
  }
  if (!leavesAWayOn(field, draw)) {
    warnings.push("After this draw, a later round will probably need a rematch or a second bye.");
  }
  return warnings;
}

/** The draw with two teams in each other's places: the director's usual override. */
export function swapTeams(draw: Draw, a: string, b: string): Draw {
  const swap = (id: string): string => (id === a ? b : id === b ? a : id);
  return {
    matches: draw.matches.map(([home, away]) => [swap(home), swap(away)]),
    threeWays: draw.threeWays.map((ring) => ring.map(swap)),
    bye: draw.bye === null ? null : swap(draw.bye),
  };
}
