/** Handicaps are fixed in the game's plan, so later results leave an old game's ranking alone. */
import { z } from "zod";
import { UserError } from "@/lib/errors/user-error";
import type { Contestant, Plan } from "@/lib/games/plan";
import { type Context, requireRole } from "../context";
import { rebase, requireUnchanged } from "../edits";
import { changeGame } from "../games/gate";
import { handicapsFor } from "../games/handicaps";
import { changePlan, savePlan } from "../games/plans";
import { parse } from "../input";
import { optionalFigure, parseField } from "./figures";

/** By contestant id. */
export function handicapValues(pairs: Contestant[]): Record<string, number> {
  return Object.fromEntries(pairs.map(({ id, handicap = 0 }) => [id, handicap]));
}

function withHandicaps(plan: Plan, handicapOf: (pair: Contestant) => number | undefined): Plan {
  const contestants = plan.contestants.map((pair) => ({ ...pair, handicap: handicapOf(pair) }));
  return { ...plan, contestants };
}

export function handicapFromResults(
  ctx: Context,
  gameId: string,
  input: unknown = {},
): Promise<void> {
  return changeGame(ctx, gameId, async (tx, state) => {
    const { settings, contestants } = state.plan;
    if (settings.method !== "matchpoints") {
      throw new UserError("Handicaps are added to percentages, so they need matchpoint scoring.");
    }
    if (contestants.length === 0) throw new UserError("Check the pairs in first.");
    requireUnchanged(input, handicapValues(contestants));
    const handicaps = await handicapsFor(tx, state.game.date, contestants);
    const plan = withHandicaps(state.plan, ({ id }) => handicaps.get(id));
    const summary = "Set handicaps from recent results";
    await savePlan(tx, state, plan, summary, ctx.now);
    return { summary, result: undefined };
  });
}

/** Percentage points by contestant id. An empty one is 0. */
export async function editHandicaps(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const typed = new Map(Object.entries(parse(z.record(z.string(), z.unknown()), input)));
  await changePlan(ctx, gameId, "Changed the handicaps", ({ plan }) => {
    const shown = plan.contestants.filter(({ id }) => typed.has(id));
    const edited = shown.map(({ id, label }): [string, number] => {
      const figure = optionalFigure(`The handicap of pair ${label}`, { min: -50, max: 50 });
      return [id, parseField(figure, id, typed.get(id)) ?? 0];
    });
    const saved = rebase(input, Object.fromEntries(edited), handicapValues(shown));
    return withHandicaps(plan, ({ id, handicap }) => saved[id] ?? handicap);
  });
}

export function removeHandicaps(ctx: Context, gameId: string, input: unknown = {}): Promise<void> {
  return changePlan(ctx, gameId, "Removed the handicaps", ({ plan }) => {
    requireUnchanged(input, handicapValues(plan.contestants));
    return withHandicaps(plan, () => undefined);
  });
}
