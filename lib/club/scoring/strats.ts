/** A game's strat limits, and the director's say over who plays in which. */
import { z } from "zod";
import { isDeepEqual } from "@/lib/equality/deep-equal";
import { UserError } from "@/lib/errors/user-error";
import type { Contestant, GameSettings, Strat } from "@/lib/games/plan";
import { holdingOf, STRAT_NAMES } from "@/lib/scoring/strats";
import { type Context, requireRole } from "../context";
import { rebase } from "../edits";
import { changePlan } from "../games/plans";
import { limitOf } from "../games/score";
import type { GameDetails } from "../games/state";
import { parse } from "../input";
import { optionalFigure, shownIn } from "./figures";

const LIMITS = { min: 1, max: 100_000, whole: true };

/** In place of a strat's name: the pair plays, but takes no rank or award. */
export const INELIGIBLE = "ineligible";

const stratsInput = z.object({
  stratBy: z.enum(["average", "higher"], "Choose how a pair's holding is counted."),
  top: optionalFigure("The game's limit", LIMITS),
  middle: optionalFigure("The second strat's limit", LIMITS),
  lowest: optionalFigure("The third strat's limit", LIMITS),
});

export function limitValues(
  game: GameDetails,
  settings: GameSettings,
): z.output<typeof stratsInput> {
  const { strats = [], stratBy = "average" } = settings;
  const [middle = null, lowest = null] = strats.slice(1).map(({ limit }) => limit);
  return { stratBy, top: limitOf(game, settings), middle, lowest };
}

/** By contestant id, as `assignStrats` takes them. */
export function stratChoices(contestants: Contestant[]): Record<string, string> {
  return Object.fromEntries(
    contestants.map(({ id, ineligible, strat = "" }) => [id, ineligible ? INELIGIBLE : strat]),
  );
}

/** An imported game keeps its own letters while it has as many strats. */
function stratsWith(limits: (number | null)[], before: Strat[], lastField: string): Strat[] {
  const names = before.length >= limits.length ? before.map(({ name }) => name) : STRAT_NAMES;
  const strats = limits.map((limit, index) => ({ name: names[index] ?? "", limit }));
  strats.forEach(({ name, limit }, index) => {
    const above = strats[index - 1];
    if (above?.limit && (limit ?? Infinity) >= above.limit) {
      throw new UserError(
        `Strat ${name}'s limit must be lower than strat ${above.name}'s.`,
        "invalid",
        index === limits.length - 1 ? lastField : "middle",
      );
    }
  });
  return strats;
}

/** Leaving both lower limits empty makes the game unstratified. */
export async function setStrats(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const typed = parse(stratsInput, input);
  await changePlan(ctx, gameId, "Set the strats", ({ plan, game }) => {
    const { stratBy, top, middle, lowest } = rebase(input, typed, limitValues(game, plan.settings));
    const limits = [top, ...[middle, lowest].filter((limit) => limit !== null)];
    const { strats: before = [], stratBy: byBefore = "average" } = plan.settings;
    const strats = stratsWith(limits, before, lowest === null ? "middle" : "lowest");
    const moved = stratBy !== byBefore || !isDeepEqual(strats, before);
    // A director's choice outlasts new limits. A file's does not, where the holding can decide.
    const keeps = ({ strat, players }: Contestant): boolean =>
      strats.some(({ name }) => name === strat) &&
      !(moved && game.importDigest !== null && holdingOf(players, stratBy) !== null);
    return {
      ...plan,
      settings: { ...plan.settings, strats, stratBy },
      contestants: plan.contestants.map((pair) =>
        keeps(pair) ? pair : { ...pair, strat: undefined },
      ),
    };
  });
}

/** By contestant id: a strat's name, `INELIGIBLE`, or empty to go by masterpoints. */
export async function assignStrats(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const typed = parse(z.record(z.string(), z.string()), input);
  await changePlan(ctx, gameId, "Chose who plays in which strat", ({ plan }) => {
    const current = shownIn(typed, stratChoices(plan.contestants));
    const choices = new Map(Object.entries(rebase(input, typed, current)));
    const contestants = plan.contestants.map((contestant) => {
      const choice = choices.get(contestant.id);
      if (choice === undefined) return contestant;
      if (choice === INELIGIBLE) return { ...contestant, ineligible: true };
      if (choice !== "" && !plan.settings.strats?.some(({ name }) => name === choice)) {
        const changed = "The strats have changed. Reload the page and choose again.";
        throw new UserError(changed, "invalid", contestant.id);
      }
      return { ...contestant, strat: choice || undefined, ineligible: undefined };
    });
    return { ...plan, contestants };
  });
}
