/** The director's view of a team game. It holds no board's result, since the director may be playing. */
import { createHash } from "node:crypto";
import { isDeepEqual } from "@/lib/equality/deep-equal";
import { isUserError } from "@/lib/errors/user-error";
import { isTeamGame, type Contestant, type Match, type Plan } from "@/lib/games/plan";
import { scoreTeams } from "@/lib/games/standings/score-teams";
import { unrankedIn } from "@/lib/games/standings/unranked";
import type { ScoredGame, ScoredMatch, Standing } from "@/lib/games/scored";
import {
  nextRound,
  outstandingMatches,
  type Proposal,
  proposeRound,
  reviewDraw,
  teamsIn,
} from "@/lib/games/swiss/swiss-round";
import { startedMatches } from "@/lib/games/swiss/take-back";
import { readDraw, teamLabeled } from "@/lib/games/swiss/draw-text";
import { isRoundOver, roundInPlay } from "@/lib/games/swiss/team-matches";
import { boardsNotInMargin } from "@/lib/games/swiss/margin-rulings";
import { isSettled } from "@/lib/games/line-state";
import { swapTeams } from "@/lib/movement/swiss/check-draw";
import type { Context } from "../context";
import { versionOf } from "../edits";
import { directedGame } from "../games/directed-game";
import { shownResults } from "../games/publication";
import type { GameDetails } from "../games/state";
import { type Claim, openClaims } from "../room/margin-claims";
import { marginValues } from "./margins";

export interface MatchProgress {
  match: Match;
  /** Null until it is complete. */
  result: Omit<ScoredMatch, "boards"> | null;
  started: boolean;
  /** Table results in, of two for each board. */
  entered: number;
  /** The boards with a ruling that a margin has yet to allow for. */
  ruledBoards: number[];
  /** For the form that sets the margin. */
  base: string;
  claims: Claim[];
}

/** What the director has asked of the next draw. All of it comes from the page's address. */
export interface DrawRequest {
  /** The round that the rest is meant for. */
  round?: string;
  /** For the first round: `seeded`, or any word for another draw by lot. */
  lot?: string;
  draw?: string;
  /** The labels of two teams that change places. */
  swap?: string;
  with?: string;
}

export interface TeamsOverview {
  game: GameDetails;
  plan: Plan;
  standings: Standing[];
  matches: MatchProgress[];
  roundInPlay: number;
  /** Null when every round is drawn, or the game is not set up. */
  nextRound: number | null;
  /** Once the round before it is over, or sooner if asked for. */
  proposal: Proposal | null;
  /** Suspended or disqualified, yet due to play again. A ruling does not withdraw a team. */
  barred: Contestant[];
}

function proposalFor(gameId: string, plan: Plan, scored: ScoredGame, asked: DrawRequest): Proposal {
  if (asked.draw) {
    try {
      const draw = readDraw(plan, asked.draw);
      const [one, other] = [asked.swap, asked.with].map((label) => teamLabeled(plan, label ?? ""));
      return reviewDraw(plan, scored, swapTeams(draw, one ?? "", other ?? ""));
    } catch (error) {
      // A team has come or gone since that draw was on the screen, so a new one is needed.
      if (!isUserError(error)) throw error;
    }
  }
  // The seed follows from the game, so that the draw holds still while the page refreshes.
  const seed = createHash("sha256")
    .update(`${gameId} ${asked.lot ?? ""}`)
    .digest()
    .readUInt32BE();
  return proposeRound(plan, scored, {
    seed,
    firstRound: asked.lot === "seeded" ? "seeded" : "random",
  });
}

export async function teamsOverview(
  ctx: Context,
  gameId: string,
  request: DrawRequest = {},
): Promise<TeamsOverview> {
  const { game, plan, record } = await directedGame(ctx, gameId);
  const shown = game.status === "published" && (await shownResults(ctx.db, { game, record }));
  // A new draw that waits to be published has no figures in the snapshot.
  const scored =
    shown && isDeepEqual(shown.record.matches, plan.matches) ? shown.scored : scoreTeams(record);
  const claims = await openClaims(ctx.db, gameId, plan);
  const started = startedMatches({ lines: record.lines, margins: [...record.margins, ...claims] });
  const matches = plan.matches.map((match): MatchProgress => {
    const lines = record.lines.filter((line) => line.match === match.id);
    const { boards, ...result } = scored.matches.find(
      (each) => each.match === match.id,
    ) as ScoredMatch;
    return {
      match,
      result: result.complete ? result : null,
      started: started.has(match.id),
      entered: lines.filter(isSettled).length,
      ruledBoards: result.complete && !result.byMargin ? [] : boardsNotInMargin(match, lines),
      base: versionOf(marginValues({ record }, match)),
      claims: claims.filter((claim) => claim.match === match.id),
    };
  });

  const next = isTeamGame(plan) && plan.movements.length > 0 ? nextRound(plan) : null;
  const round = next !== null && teamsIn(plan, next).length >= 2 ? next : null;
  const asked = Number(request.round) === round ? request : null;
  const due =
    round !== null &&
    outstandingMatches(plan, scored, round).length === 0 &&
    isRoundOver({ record, scored }, round - 1);
  const unranked = unrankedIn(record);
  const toPlay = matches.flatMap(({ match, result }) => (result ? [] : [match.home, match.away]));
  const barred = plan.contestants.filter(
    ({ id, withdrawnFrom }) =>
      unranked.has(id) && !withdrawnFrom && (round !== null || toPlay.includes(id)),
  );
  return {
    game,
    plan,
    matches,
    barred: game.status === "playing" ? barred : [],
    standings: scored.standings,
    roundInPlay: roundInPlay(plan, { record, scored }),
    nextRound: round,
    proposal: due || asked ? proposalFor(gameId, plan, scored, asked ?? {}) : null,
  };
}
