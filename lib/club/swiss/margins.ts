/** A match's result without its boards: agreed by both teams' phones, or typed by the director. */
import { randomUUID } from "node:crypto";
import { z } from "zod";
import { isDeepEqual } from "@/lib/equality/deep-equal";
import { UserError } from "@/lib/errors/user-error";
import type { Match } from "@/lib/games/plan";
import { rulingMarks } from "@/lib/games/swiss/margin-rulings";
import { MOST_IMPS_ON_A_BOARD } from "@/lib/scoring/team-board";
import { authorOf, type Context, requireRole } from "../context";
import { versionOf } from "../edits";
import { changeGame, changeGameAs } from "../games/gate";
import { savePlan } from "../games/plans";
import type { GameState } from "../games/state";
import { id, parse } from "../input";
import type { TableContext } from "../room/at-table";
import { openClaims } from "../room/margin-claims";

const WHOLE_IMPS = "Enter the margin as a whole number of IMPs.";

/** `imps` is the home team's net, so it is negative when the away team won. */
export const marginReportSchema = z.object({ id, matchId: id, imps: z.int(WHOLE_IMPS) });
export type MarginReportInput = z.input<typeof marginReportSchema>;

export interface MarginReceipt {
  id: string;
  status: "reported" | "agreed";
}

function requireMatch({ plan }: GameState, matchId: string, imps: number | null): Match {
  const match = plan.matches.find((each) => each.id === matchId && each.away !== null);
  if (!match) throw new UserError("That match is no longer in the draw.", "not-found");
  const most = MOST_IMPS_ON_A_BOARD * match.boards.length;
  if (most > 0 && Math.abs(imps ?? 0) > most) {
    throw new UserError(`This match cannot be won by more than ${most} IMPs.`, "invalid", "imps");
  }
  return match;
}

function agreedMargin({ record }: Pick<GameState, "record">, match: Match): number | null {
  return record.margins.find((each) => each.match === match.id)?.imps ?? null;
}

/** It counts once the other team's table says the same. Sending an id again changes nothing. */
export async function reportMargin(ctx: TableContext, input: unknown): Promise<MarginReceipt> {
  const { id, matchId, imps } = parse(marginReportSchema, input);
  const { gameId, section, table } = ctx.actor;
  return changeGameAs<MarginReceipt>(ctx, gameId, async (tx, state) => {
    const receipt = (agreed: boolean): MarginReceipt => ({
      id,
      status: agreed ? "agreed" : "reported",
    });
    const known = await tx.marginReport.findUnique({ where: { id } });
    if (known) return { summary: null, result: receipt(known.confirmed) };

    const match = requireMatch(state, matchId, imps);
    const team = state.plan.seatings.find(
      (each) => each.match === matchId && each.section === section && each.table === table,
    )?.ns;
    if (!team) throw new UserError("That match belongs to other tables.", "forbidden");
    const agreed = agreedMargin(state, match);
    if (agreed === imps) return { summary: null, result: receipt(true) };
    if (agreed !== null || state.game.status === "published") {
      throw new UserError(
        "This match is already scored. Only the director can change it.",
        "conflict",
      );
    }
    const confirmed = (await openClaims(tx, gameId, state.plan)).some(
      (claim) => claim.match === matchId && claim.team !== team && claim.imps === imps,
    );
    await tx.marginReport.create({
      data: {
        id,
        gameId,
        matchId,
        imps,
        confirmed,
        ...authorOf(ctx.actor),
        createdAt: ctx.now,
      },
    });
    const summary = `${confirmed ? "Confirmed" : "Reported"} a margin in round ${match.round}`;
    return { summary, result: receipt(confirmed) };
  });
}

const typedMargin = z.object({
  matchId: id,
  outcome: z.enum(["home", "away", "tie", "clear"], "Say which team won."),
  imps: z.coerce.string().trim().default(""),
  base: z.string().optional(),
});

function homeImpsOf({ outcome, imps }: z.output<typeof typedMargin>): number | null {
  if (outcome === "clear") return null;
  if (!/^\d{0,4}$/.test(imps)) throw new UserError(WHOLE_IMPS, "invalid", "imps");
  if ((outcome === "tie") !== (Number(imps) === 0)) {
    throw new UserError(
      outcome === "tie"
        ? "A tie has no margin. Say which team won."
        : "Enter the IMPs they won by.",
      "invalid",
      "imps",
    );
  }
  return outcome === "away" ? -Number(imps) : Number(imps);
}

/** What the director's margin replaces, and the rulings that it is taken to allow for. */
export function marginValues(
  state: Pick<GameState, "record">,
  match: Match,
): { margin: number | null; rulings: Record<string, number> } {
  const rulings = rulingMarks(state.record.lines.filter((line) => line.match === match.id));
  return { margin: agreedMargin(state, match), rulings };
}

/**
 * The director's word needs no confirming, and replaces whatever the teams have said. It allows for
 * the match's rulings as they stand, so giving the same margin again says that it already did.
 */
export async function setMargin(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const typed = parse(typedMargin, input);
  const imps = homeImpsOf(typed);
  return changeGame(ctx, gameId, async (tx, state) => {
    const match = requireMatch(state, typed.matchId, imps);
    const { margin: before, rulings } = marginValues(state, match);
    if (typed.base !== undefined && typed.base !== versionOf(marginValues(state, match))) {
      throw new UserError(
        "This match's margin or rulings changed after you opened the page, so nothing was saved. Reload to see them.",
        "conflict",
        "imps",
      );
    }
    const report = { id: randomUUID(), gameId, matchId: match.id, imps, confirmed: true };
    await tx.marginReport.create({
      data: { ...report, ...authorOf(ctx.actor), createdAt: ctx.now },
    });
    const given = before === null ? "Entered" : before === imps ? "Confirmed" : "Corrected";
    const summary = `${imps === null ? "Cleared" : given} a margin in round ${match.round}`;

    const marginAllowsFor = imps !== null && Object.keys(rulings).length > 0 ? rulings : undefined;
    if (!isDeepEqual(marginAllowsFor, match.marginAllowsFor)) {
      const matches = state.plan.matches.map((each) =>
        each === match ? { ...match, marginAllowsFor } : each,
      );
      await savePlan(tx, state, { ...state.plan, matches }, summary, ctx.now);
    }
    return { summary, result: undefined };
  });
}
