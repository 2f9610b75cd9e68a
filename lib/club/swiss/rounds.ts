/** The director's changes to a team game: its length, each draw, and who is in it. */
import { z } from "zod";
import { UserError } from "@/lib/errors/user-error";
import { requireContestant, withContestant } from "@/lib/games/line-up";
import { isTeamGame, type Plan } from "@/lib/games/plan";
import { scaleOf } from "@/lib/games/standings/score-match";
import { scoreTeams } from "@/lib/games/standings/score-teams";
import {
  addRound,
  isRoundRobin,
  MAX_BOARDS_PER_MATCH,
  MAX_TEAM_ROUNDS,
  nextRound,
  reviewDraw,
  setUpRoundRobin,
  setUpSwiss,
  lastDrawnRound,
} from "@/lib/games/swiss/swiss-round";
import { type Played, takeBackRound, takeBackRoundRobin } from "@/lib/games/swiss/take-back";
import { readDraw } from "@/lib/games/swiss/draw-text";
import { seatLateTeam } from "@/lib/games/swiss/late-teams";
import { reinstateTeam, withdrawTeam } from "@/lib/games/swiss/withdrawal";
import { ODD_TEAM_RULES } from "@/lib/movement/swiss/draw";
import { VICTORY_POINT_SCALES } from "@/lib/scoring/victory-points";
import { type Context, requireRole } from "../context";
import { rebase } from "../edits";
import { changeGame } from "../games/gate";
import { savePlan } from "../games/plans";
import type { GameState } from "../games/state";
import { checkbox, id, parse, text } from "../input";
import { optionalFigure } from "../scoring/figures";
import { openClaims } from "../room/margin-claims";

function count(what: string, most: number): z.ZodType<number, unknown> {
  const message = `Enter ${what} as a whole number from 1 to ${most}.`;
  return z.coerce.number(message).int(message).min(1, message).max(most, message);
}

const round = count("the round", MAX_TEAM_ROUNDS + 1);

/** `played` counts a margin that only one team has reported, so that no change loses it. */
function changeRounds(
  ctx: Context,
  gameId: string,
  summary: string,
  change: (state: GameState, played: Played) => Plan,
): Promise<void> {
  return changeGame(ctx, gameId, async (tx, state) => {
    const { plan, record } = state;
    if (!isTeamGame(plan)) throw new UserError("This is not a team game.");
    const margins = [...record.margins, ...(await openClaims(tx, gameId, plan))];
    await savePlan(tx, state, change(state, { lines: record.lines, margins }), summary, ctx.now);
    return { summary, result: undefined };
  });
}

const setUp = z.object({
  kind: z.enum(["swiss", "round-robin"], "Choose a Swiss or a round robin.").default("swiss"),
  rounds: count("the rounds", MAX_TEAM_ROUNDS).default(1),
  boardsPerRound: count("the boards a match", MAX_BOARDS_PER_MATCH),
  oddTeams: z.enum(ODD_TEAM_RULES, "Choose a three-way or a bye."),
  victoryPoints: z.enum(VICTORY_POINT_SCALES, "Choose a victory point scale."),
});

type SetUpValues = Omit<z.output<typeof setUp>, "kind">;

/** Null until the game has been set up. */
export function setUpValues({ movements: [movement], settings }: Plan): SetUpValues | null {
  if (!movement) return null;
  const { rounds, boardsPerRound } = movement;
  const { oddTeams = "three-way" } = settings;
  return { rounds, boardsPerRound, oddTeams, victoryPoints: scaleOf(settings) };
}

/** By team id. */
export function creditValues({ contestants }: Plan): Record<string, number> {
  return Object.fromEntries(contestants.map(({ id, adjustment = 0 }) => [id, adjustment]));
}

/** A round robin is drawn at once. A Swiss can be changed between its rounds. */
export async function setUpTeams(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const { kind, ...typed } = parse(setUp, input);
  return changeRounds(ctx, gameId, "Set the rounds and the scale", ({ plan }) => {
    const { victoryPoints, ...format } = rebase(input, typed, setUpValues(plan) ?? typed);
    const scaled = { ...plan, settings: { ...plan.settings, victoryPoints } };
    return kind === "swiss" ? setUpSwiss(scaled, format) : setUpRoundRobin(scaled, format);
  });
}

const chosenDraw = z.object({ round, draw: text("the draw", 4000), despiteWarnings: checkbox });

/** Seats the draw that the director was shown. One with a warning needs the director's word. */
export async function postDraw(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const chosen = parse(chosenDraw, input);
  return changeRounds(ctx, gameId, `Drew round ${chosen.round}`, ({ plan, record }) => {
    if (nextRound(plan) !== chosen.round) {
      throw new UserError(`Round ${chosen.round} is not the next to be drawn.`, "conflict");
    }
    const { draw, warnings } = reviewDraw(plan, scoreTeams(record), readDraw(plan, chosen.draw));
    if (warnings.length > 0 && !chosen.despiteWarnings) {
      throw new UserError(`Not posted. ${warnings.join(" ")}`, "conflict");
    }
    return addRound(plan, draw);
  });
}

/** The round is named, so that a second tap cannot take back the one before. */
export async function takeBackDraw(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const chosen = parse(z.object({ round }), input);
  return changeRounds(ctx, gameId, `Took back round ${chosen.round}`, ({ plan }, played) => {
    if (lastDrawnRound(plan) !== chosen.round) {
      throw new UserError("Only the last round drawn can be taken back.", "conflict");
    }
    return (isRoundRobin(plan) ? takeBackRoundRobin : takeBackRound)(plan, played);
  });
}

const teamAndRound = z.object({ team: id, round });

export async function withdraw(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const { team, round } = parse(teamAndRound, input);
  return changeRounds(ctx, gameId, `Withdrew a team from round ${round}`, ({ plan }, played) =>
    withdrawTeam(plan, played, team, round),
  );
}

/** Undoes a withdrawal. With `round`, the byes that its opponents got before that round stay. */
export async function reinstate(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const { team, round } = parse(teamAndRound.partial({ round: true }), input);
  return changeRounds(ctx, gameId, "Brought a team back", ({ plan }, played) =>
    reinstateTeam(plan, played, team, round),
  );
}

export async function seatLate(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const { team, round } = parse(teamAndRound, input);
  return changeRounds(ctx, gameId, `Seated a late team in round ${round}`, ({ plan }) =>
    seatLateTeam(plan, team, round),
  );
}

const credit = z.object({
  team: id,
  points: optionalFigure("The victory points", { min: -200, max: 200 }),
});

/** Victory points outside any match, as for the rounds that a late team missed. */
export async function creditTeam(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const { team, points } = parse(credit, input);
  return changeRounds(ctx, gameId, "Changed a team's extra victory points", ({ plan }) => {
    const { adjustment = 0 } = requireContestant(plan, team);
    const saved = rebase(input, { [team]: points ?? 0 }, { [team]: adjustment });
    return withContestant(plan, team, { adjustment: saved[team] || undefined });
  });
}
