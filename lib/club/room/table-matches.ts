/** A team's matches, as its table's phone shows them. */
import type { TableMatch } from "@/lib/device/table-view";
import { lastRoundOf } from "@/lib/games/swiss/team-seating";
import { matchesOfTeam, roundName } from "@/lib/games/swiss/team-matches";
import { teamNumber } from "@/lib/games/swiss/wording";
import { MOST_IMPS_ON_A_BOARD } from "@/lib/scoring/team-board";
import type { TableContext } from "./at-table";
import type { RoomState } from "./room-state";
import { openClaims } from "./margin-claims";

export async function tableMatches(ctx: TableContext, room: RoomState): Promise<TableMatch[]> {
  const { gameId, section, table } = ctx.actor;
  const team = room.plan.seatings.find(
    (each) => each.match && each.section === section && each.table === table,
  )?.ns;
  if (!team) return [];
  const claims = await openClaims(ctx.db, gameId, room.plan);
  const game = { record: room.record, scored: await room.scored() };
  return matchesOfTeam(game, team).flatMap(({ match, opponent, result }) => {
    if (!opponent) return [];
    const isHome = match.home === team;
    const claimOf = (by: string): number | null => {
      const claim = claims.find((each) => each.match === match.id && each.team === by);
      return claim ? (isHome ? claim.imps : 0 - claim.imps) : null;
    };
    return {
      id: match.id,
      name: roundName(match),
      round: lastRoundOf(match),
      threeWay: match.threeWay ?? false,
      isHome,
      us: teamNumber(room.contestants.get(team)),
      them: teamNumber(opponent),
      mostImps: MOST_IMPS_ON_A_BOARD * match.boards.length,
      result,
      weSay: claimOf(team),
      theySay: claimOf(opponent.id),
    };
  });
}
