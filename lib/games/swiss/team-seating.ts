/** Lays a draw out in the room. A team's North-South stay at its table; its East-West travel. */
import { type Draw, neighbors } from "@/lib/movement/swiss/draw";
import type { Match, Plan, Seating } from "../plan";

export interface RoundLayout {
  round: number;
  boardsPerRound: number;
  /** A three-way drawn in the last round has to fit into it, as half matches. */
  isLast: boolean;
  /** For a match added to a round that already has its boards. */
  boards?: number[];
}

/** A team's table has the team's number, where all the teams have numbers. */
export function homeTables({ contestants }: Pick<Plan, "contestants">): Map<string, number> {
  const numbered = contestants.every(({ label }) => /^[1-9]\d{0,3}$/.test(label));
  return new Map(
    contestants.map(({ id, label }, index) => [id, numbered ? Number(label) : index + 1]),
  );
}

/** A full three-way ends in the round after its draw. */
export function lastRoundOf({ round, threeWay, share }: Match): number {
  return threeWay && share === undefined ? round + 1 : round;
}

export function plays({ home, away }: Match, team: string): boolean {
  return home === team || away === team;
}

function boardsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

function matchesOf(plan: Plan, draw: Draw, layout: RoundLayout): Match[] {
  const { round, boardsPerRound, isLast } = layout;
  const drawn = [...plan.matches, ...(plan.canceledMatches ?? [])];
  const used = [
    ...drawn.flatMap(({ boards }) => boards),
    ...plan.seatings.map(({ board }) => board),
  ];
  const unused = used.reduce((last, board) => Math.max(last, board), 0) + 1;
  // Beside the second leg of a three-way, the room plays the set that was put aside for it.
  const sets = drawn
    .filter((match) => match.away && lastRoundOf(match) === round && match.round < round)
    .map(({ boards }) => boards);
  const firstBoard = Math.min(...sets.flat());
  const putAside = sets.find((set) => set[0] === firstBoard + set.length);
  const boards = layout.boards ?? putAside ?? boardsFrom(unused, boardsPerRound);

  // The id names the teams, so a late entry for a draw taken back cannot land on another match.
  const match = (home: string, away: string | null, played: number[]): Match => ({
    id: `r${round}:${home}:${away ?? "bye"}`,
    round,
    home,
    away,
    boards: played,
  });
  const length = isLast ? Math.max(1, Math.floor(boardsPerRound / 2)) : boardsPerRound;
  // A team plays both its matches' boards in both legs, so neighbors need different sets.
  const threeWays = draw.threeWays.flatMap((ring) =>
    neighbors(ring).map(([home, away], index): Match => {
      const set = index === ring.length - 1 ? 2 : index % 2;
      const played = boardsFrom(unused + set * length, length);
      return { ...match(home, away, played), threeWay: true, ...(isLast && { share: 0.5 }) };
    }),
  );
  return [
    ...draw.matches.map(([home, away]) => match(home, away, boards)),
    ...threeWays,
    ...(draw.bye === null ? [] : [match(draw.bye, null, [])]),
  ];
}

/** Both tables of each match, draw by draw. */
export function seatingsOf(plan: Pick<Plan, "contestants">, matches: Match[]): Seating[] {
  const tables = homeTables(plan);
  const sections = new Map(plan.contestants.map(({ id, section }) => [id, section]));
  const table = (match: Match, leg: 1 | 2): Seating[] => {
    if (match.away === null) return [];
    const [ns, ew] = leg === 1 ? [match.home, match.away] : [match.away, match.home];
    return match.boards.map((board) => ({
      id: `r${match.round}:${ns}:${ew}:${board}`,
      board,
      section: sections.get(ns) ?? "A",
      round: leg === 1 ? match.round : lastRoundOf(match),
      table: tables.get(ns) ?? null,
      ns,
      ew,
      match: match.id,
      ...(match.threeWay && { leg }),
    }));
  };
  return [...new Set(matches.map(({ round }) => round))].flatMap((round) => {
    const draw = matches.filter((match) => match.round === round);
    return ([1, 2] as const).flatMap((leg) => draw.flatMap((match) => table(match, leg)));
  });
}

/** The plan with this draw's matches, and both tables of each. */
export function seatDraw(plan: Plan, draw: Draw, layout: RoundLayout): Plan {
  const matches = matchesOf(plan, draw, layout);
  return {
    ...plan,
    matches: [...plan.matches, ...matches],
    seatings: [...plan.seatings, ...seatingsOf(plan, matches)],
  };
}

export interface Assignment {
  team: string;
  leg: 1 | 2 | null;
  /** Where the team's North-South sit, and whose East-West visit them. */
  northSouth: TableAssignment | null;
  /** One pair is idle in a three-way that a team has left. */
  eastWest: TableAssignment | null;
}

export interface TableAssignment {
  table: number | null;
  opponent: string;
  match: string;
  boards: number[];
}

/** Where each team goes in a round, for the room display. A team with the bye has no row. */
export function assignmentsFor(plan: Plan, round: number): Assignment[] {
  const seatings = plan.seatings.filter((seating) => seating.round === round);
  const at = (team: string, leg: 1 | 2 | null, side: "ns" | "ew"): TableAssignment | null => {
    const played = seatings.filter((each) => each[side] === team && (each.leg ?? null) === leg);
    const [first] = played;
    if (!first?.match) return null;
    const opponent = side === "ns" ? first.ew : first.ns;
    const boards = played.map(({ board }) => board);
    return { table: first.table, opponent, match: first.match, boards };
  };
  return plan.contestants.flatMap(({ id: team }) =>
    ([null, 1, 2] as const).flatMap((leg) => {
      const northSouth = at(team, leg, "ns");
      const eastWest = at(team, leg, "ew");
      return northSouth || eastWest ? [{ team, leg, northSouth, eastWest }] : [];
    }),
  );
}
