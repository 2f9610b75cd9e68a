/** The manager's dated revisions of the masterpoint constants. */
import { z } from "zod";
import { addDays } from "@/lib/dates/local-date";
import { isDeepEqual } from "@/lib/equality/deep-equal";
import { UserError } from "@/lib/errors/user-error";
import type { ScoredGame } from "@/lib/games/scored";
import {
  type Constant,
  CONSTANT_KEYS,
  CONSTANT_LABELS,
  type ConstantKey,
  DEFAULT_MASTERPOINT_TABLE,
  type MasterpointTable,
  rangeOf,
} from "@/lib/scoring/masterpoints/table";
import { STORED } from "@/lib/stored/columns";
import { today } from "../club";
import { type Context, requireRole } from "../context";
import { changeGame } from "../games/gate";
import { scoreClubGame } from "../games/score";
import { checkbox, localDate, parse } from "../input";
import { toJson } from "../json";
import { latestPublication, snapshotOf } from "../games/publication";
import { changeClub } from "../transaction";
import { optionalFigure } from "./figures";
import { masterpointTableOn } from "../games/masterpoint-table";

/** Every published game since the date is scored again, so the date cannot be far back. */
const FURTHEST_BACK_DAYS = 366;

export interface MasterpointFigures {
  /** The date whose figures `table` holds. */
  shownFor: string;
  table: MasterpointTable;
  /** The dates of the club's own revisions, latest first. */
  revisions: string[];
}

/** `date` picks one of the revisions. Without it, today's figures are shown. */
export async function masterpointFigures(ctx: Context, date?: string): Promise<MasterpointFigures> {
  requireRole(ctx, "manager");
  const rows = await ctx.db.masterpointRevision.findMany({
    select: { asOf: true },
    orderBy: { asOf: "desc" },
  });
  const revisions = rows.map(({ asOf }) => asOf);
  const shownFor = revisions.find((asOf) => asOf === date) ?? (await today(ctx));
  return { shownFor, table: await masterpointTableOn(ctx.db, shownFor), revisions };
}

function readConstant(key: ConstantKey, form: Record<string, unknown>): Constant {
  const what = `“${CONSTANT_LABELS[key]}”`;
  const value = parse(optionalFigure(what, rangeOf(key)), form[key]);
  if (value === null) throw new UserError(`${what} needs a number.`);
  return { value, confirmed: parse(checkbox, form[`${key}:confirmed`]) };
}

function awardsOf({ standings }: ScoredGame): unknown[] {
  return standings.map(({ masterpoints, ranks }) => [masterpoints?.amount ?? 0, ranks]);
}

/** Returns how many games' awards moved. One whose awards stand keeps its publication. */
async function rescoreSince(ctx: Context, date: string): Promise<number> {
  const games = await ctx.db.game.findMany({
    where: { status: "published", date: { gte: date } },
    select: { id: true },
  });
  let moved = 0;
  for (const { id } of games) {
    moved += await changeGame(ctx, id, async (tx, { game, record }) => {
      const published = await latestPublication(tx, id);
      const before = published && awardsOf(snapshotOf(published).scored);
      return isDeepEqual(before, awardsOf(await scoreClubGame(tx, game, record)))
        ? { summary: null, result: 0 }
        : { summary: "Estimated the masterpoints again with new figures", result: 1 };
    });
  }
  return moved;
}

/**
 * Takes `asOf`, each constant under its key, and `<key>:confirmed`. Returns how many published
 * games' awards moved.
 */
export async function reviseMasterpoints(ctx: Context, input: unknown): Promise<number> {
  requireRole(ctx, "manager");
  const { asOf, ...form } = parse(z.looseObject({ asOf: localDate }), input);
  if (asOf < addDays(await today(ctx), -FURTHEST_BACK_DAYS)) {
    throw new UserError("Choose a starting date no more than a year ago.");
  }
  // Only differences are kept, so that a later release's corrections reach the rest.
  const constants = toJson(
    STORED.constants,
    Object.fromEntries(
      CONSTANT_KEYS.map((key) => [key, readConstant(key, form)] as const).filter(
        ([key, constant]) => !isDeepEqual(constant, DEFAULT_MASTERPOINT_TABLE.constants[key]),
      ),
    ),
  );
  await changeClub(ctx, `Set the masterpoint figures for games from ${asOf}`, (tx) =>
    tx.masterpointRevision.upsert({
      where: { asOf },
      create: { asOf, constants },
      update: { constants },
    }),
  );
  return rescoreSince(ctx, asOf);
}

/** Its games go back to the figures before it. Returns how many published games' awards moved. */
export async function removeMasterpointRevision(ctx: Context, input: unknown): Promise<number> {
  requireRole(ctx, "manager");
  const { asOf } = parse(z.object({ asOf: localDate }), input);
  await changeClub(ctx, `Removed the masterpoint figures dated ${asOf}`, (tx) =>
    tx.masterpointRevision.deleteMany({ where: { asOf } }),
  );
  return rescoreSince(ctx, asOf);
}
