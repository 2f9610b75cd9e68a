/** A match's result without its boards: agreed by both teams' phones, or typed by the director. */
import { randomUUID } from "node:crypto";
import { z } from "zod";
import { UserError } from "@/lib/errors/user-error";
import type { Match } from "@/lib/games/plan";
import { MOST_IMPS_ON_A_BOARD } from "@/lib/scoring/team-board";
import { authorOf, type Context, requireRole } from "../context";
import { changeGame, changeGameAs } from "../games/gate";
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
    throw new UserError(`This match cannot be won by more than ${most} IMPs.`);
  }
  return match;
}

function agreedMargin({ record }: GameState, match: Match): number | null {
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
});

function homeImpsOf({ outcome, imps }: z.output<typeof typedMargin>): number | null {
  if (outcome === "clear") return null;
  if (!/^\d{0,4}$/.test(imps)) throw new UserError(WHOLE_IMPS);
  if ((outcome === "tie") !== (Number(imps) === 0)) {
    throw new UserError(
      outcome === "tie"
        ? "A tie has no margin. Say which team won."
        : "Enter the IMPs they won by.",
    );
  }
  return outcome === "away" ? -Number(imps) : Number(imps);
}

/** The director's word needs no confirming, and replaces whatever the teams have said. */
export async function setMargin(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const typed = parse(typedMargin, input);
  const imps = homeImpsOf(typed);
  return changeGame(ctx, gameId, async (tx, state) => {
    const match = requireMatch(state, typed.matchId, imps);
    const report = { id: randomUUID(), gameId, matchId: match.id, imps, confirmed: true };
    await tx.marginReport.create({
      data: { ...report, ...authorOf(ctx.actor), createdAt: ctx.now },
    });
    const verb =
      imps === null ? "Cleared" : agreedMargin(state, match) === null ? "Entered" : "Corrected";
    return { summary: `${verb} a margin in round ${match.round}`, result: undefined };
  });
}
