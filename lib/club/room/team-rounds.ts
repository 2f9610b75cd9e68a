/** A team game on the room's screens. Standings count finished matches only, so anyone may see them. */
import { showPlace, showPoints } from "@/lib/games/figures";
import { assignmentsFor, lastRoundOf } from "@/lib/games/swiss/team-seating";
import { isRoundOver, roundInPlay } from "@/lib/games/swiss/team-matches";
import { teamTitle } from "@/lib/games/swiss/wording";
import { showRuns } from "@/lib/movement/wording";
import type { RoomState } from "./room-state";

export interface TeamsInRound {
  /** Every match is in, and the next round is not drawn. */
  over: boolean;
  /** Best first. */
  rows: {
    place: string;
    name: string;
    points: string;
    /** Where its East-West play: two tables in a short three-way, and none with a bye. */
    visits: { table: number | null; boards: string }[];
    note: string;
  }[];
}

export async function roundOfTeams(room: RoomState): Promise<number> {
  return roundInPlay(
    room.plan,
    { record: room.record, scored: await room.scored() },
    room.clock?.round,
  );
}

export async function teamsInRound(room: RoomState, round: number): Promise<TeamsInRound> {
  const { plan, record } = room;
  const scored = await room.scored();
  // When every team is in a three-way, no result marks the halfway point, so both legs are shown.
  const endsMatches = plan.matches.some((match) => match.away && lastRoundOf(match) === round);
  const assignments = (endsMatches ? [round] : [round, round + 1]).flatMap((each) =>
    assignmentsFor(plan, each),
  );
  const rows = scored.standings.map((standing) => {
    const team = room.contestants.get(standing.contestant);
    const own = assignments.filter((each) => each.team === standing.contestant);
    const visits = own.flatMap(({ eastWest }) =>
      eastWest ? [{ table: eastWest.table, boards: showRuns(eastWest.boards) }] : [],
    );
    const bye = plan.matches.some(
      (each) =>
        each.round <= round && round <= lastRoundOf(each) && each.home === team?.id && !each.away,
    );
    // In a three-way that a team has left, North-South may still have their leg to play.
    const byeNote = own.length > 0 ? "East-West have a bye" : "Bye";
    const idle =
      (team?.withdrawnFrom ?? Infinity) <= round ? "Withdrawn" : bye ? byeNote : "Sit out";
    return {
      place: showPlace(standing),
      name: teamTitle(team),
      points: standing.place === null ? "" : showPoints(standing.points),
      visits,
      note: visits.length === 0 ? idle : own.some(({ leg }) => leg !== null) ? "three-way" : "",
    };
  });
  return { over: isRoundOver({ record, scored }, round), rows };
}
