/** The awards that the ACBL issued, which replace our estimates. */
import { z } from "zod";
import { titleOf } from "@/lib/games/names";
import { type Contestant, isTeamGame } from "@/lib/games/plan";
import type { MasterpointAward, Standing } from "@/lib/games/scored";
import { ratingOf } from "@/lib/scoring/masterpoints/ratings";
import { roundAward } from "@/lib/scoring/masterpoints/working";
import { type Context, requireRole } from "../context";
import { directedGame } from "../games/directed-game";
import { changePlan } from "../games/plans";
import { scoredOf } from "../games/publication";
import { scoreClubGame } from "../games/score";
import { checkbox, parse, text } from "../input";
import { optionalFigure } from "./figures";

export const AWARD_COLORS = ["black", "silver", "red", "half red, half black", "gold"];

export interface AwardRow {
  contestant: Contestant;
  standing: Standing;
  /** Ours, even where an official award has replaced it. */
  estimate: MasterpointAward | null;
}

export interface AwardSheet {
  teams: boolean;
  usualColor: string;
  /** Best first. Null for a director who is playing, until the game is over. */
  rows: AwardRow[] | null;
}

export async function awardSheet(ctx: Context, gameId: string): Promise<AwardSheet> {
  const { game, record, maySeeRanking } = await directedGame(ctx, gameId);
  const contestants = record.contestants.map((each) => ({ ...each, officialAward: undefined }));
  const { standings } = await scoredOf(ctx.db, { game, record });
  const unofficial = await scoreClubGame(ctx.db, game, { ...record, contestants });
  const estimates = new Map(unofficial.standings.map((row) => [row.contestant, row.masterpoints]));
  const byId = new Map(record.contestants.map((contestant) => [contestant.id, contestant]));
  const rows = standings.flatMap((standing) => {
    const contestant = standing.place === null ? undefined : byId.get(standing.contestant);
    if (!contestant) return [];
    const estimate = contestant.officialAward
      ? estimates.get(contestant.id)
      : standing.masterpoints;
    return { contestant, standing, estimate: estimate ?? null };
  });
  return {
    teams: isTeamGame(record),
    usualColor: ratingOf(record.settings.rating)?.color ?? "black",
    rows: maySeeRanking ? rows : null,
  };
}

const awardColor = text("the award's color", 40);

/**
 * Takes `amount:<contestant id>` and `color:<contestant id>`. An empty amount goes back to our
 * estimate, or with `complete` means that the contestant won nothing.
 */
export async function setOfficialAwards(
  ctx: Context,
  gameId: string,
  input: unknown,
): Promise<void> {
  requireRole(ctx, "director");
  const { complete, ...form } = parse(z.looseObject({ complete: checkbox }), input);
  await changePlan(ctx, gameId, "Entered the official masterpoint awards", ({ plan }) => ({
    ...plan,
    contestants: plan.contestants.map((contestant) => {
      const typed = form[`amount:${contestant.id}`];
      if (typed === undefined) return contestant;
      const what = `The award for ${titleOf(contestant, isTeamGame(plan))}`;
      const amount = parse(optionalFigure(what, { min: 0, max: 500 }), typed);
      if (amount === null && !complete) return { ...contestant, officialAward: undefined };
      const color = parse(awardColor, form[`color:${contestant.id}`]);
      return { ...contestant, officialAward: { amount: roundAward(amount ?? 0), color } };
    }),
  }));
}
