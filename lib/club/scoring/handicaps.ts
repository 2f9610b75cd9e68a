/** Handicaps are fixed in the game's plan, so later results leave an old game's ranking alone. */
import { z } from "zod";
import { addDays } from "@/lib/dates/local-date";
import type { Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import type { Contestant, Plan } from "@/lib/games/plan";
import { handicapFor } from "@/lib/scoring/handicap";
import { type Context, requireRole } from "../context";
import { changeGame } from "../games/gate";
import { changePlan, savePlan } from "../games/plans";
import type { GameState } from "../games/state";
import { parse } from "../input";
import { optionalFigure } from "./figures";

const RECENT_DAYS = 365;

/** Each member's percentages in the year before the game, latest first. */
async function recentPercents(tx: Tx, { game, plan }: GameState): Promise<Map<string, number[]>> {
  const ids = plan.contestants.flatMap(({ players }) => players.flatMap((p) => p.memberId ?? []));
  const placings = await tx.placing.findMany({
    where: {
      OR: [{ memberId: { in: ids } }, { member: { mergedIntoId: { in: ids } } }],
      date: { lt: game.date, gte: addDays(game.date, -RECENT_DAYS) },
    },
    orderBy: [{ date: "desc" }, { game: { time: "desc" } }],
    select: { memberId: true, percent: true, member: { select: { mergedIntoId: true } } },
  });
  const percents = new Map(ids.map((id): [string, number[]] => [id, []]));
  for (const { memberId, member, percent } of placings) {
    if (percent !== null) percents.get(member.mergedIntoId ?? memberId)?.push(percent);
  }
  return percents;
}

function withHandicaps(plan: Plan, handicapOf: (pair: Contestant) => number | undefined): Plan {
  const contestants = plan.contestants.map((pair) => ({ ...pair, handicap: handicapOf(pair) }));
  return { ...plan, contestants };
}

export function handicapFromResults(ctx: Context, gameId: string): Promise<void> {
  return changeGame(ctx, gameId, async (tx, state) => {
    const { settings, contestants } = state.plan;
    if (settings.method !== "matchpoints") {
      throw new UserError("Handicaps are added to percentages, so they need matchpoint scoring.");
    }
    if (contestants.length === 0) throw new UserError("Check the pairs in first.");
    const percents = await recentPercents(tx, state);
    const plan = withHandicaps(state.plan, ({ players }) =>
      handicapFor(players.map(({ memberId }) => percents.get(memberId ?? "") ?? [])),
    );
    const summary = "Set handicaps from recent results";
    await savePlan(tx, state, plan, summary, ctx.now);
    return { summary, result: undefined };
  });
}

/** Percentage points by contestant id. An empty one is 0. */
export async function editHandicaps(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const typed = new Map(Object.entries(parse(z.record(z.string(), z.unknown()), input)));
  await changePlan(ctx, gameId, "Changed the handicaps", ({ plan }) =>
    withHandicaps(plan, ({ id, label, handicap }) => {
      if (!typed.has(id)) return handicap;
      const figure = optionalFigure(`The handicap of pair ${label}`, { min: -50, max: 50 });
      return parse(figure, typed.get(id)) ?? 0;
    }),
  );
}

export function removeHandicaps(ctx: Context, gameId: string): Promise<void> {
  return changePlan(ctx, gameId, "Removed the handicaps", ({ plan }) =>
    withHandicaps(plan, () => undefined),
  );
}
