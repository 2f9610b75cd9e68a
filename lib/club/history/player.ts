/** One player's games over a period, and what they add up to. */
import type { Placing } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { isTeamGame } from "@/lib/games/plan";
import type { MasterpointAward } from "@/lib/games/scored";
import type { Context } from "../context";
import { awardsAcross } from "../games/awards-across";
import { findMember, idsOf } from "../identity/identity";
import { chosenPeriod, clubSpan, type Period, yearsIn, yearUpTo } from "./period";
import { type PublicPlayer, publicPlayers } from "./public-players";
import { type Rating, ratingsFor } from "./ratings";

export type PlayedGame = Omit<Placing, "memberId" | "partnerIds"> & {
  title: string;
  teams: boolean;
  partners: PublicPlayer[];
  /** The estimate across clubs, where it is larger than the award at the club. No total counts it. */
  awardAcross: MasterpointAward | null;
};

export interface Tally {
  games: number;
  average: number | null;
  masterpoints: number;
}

export interface PlayerHistory {
  name: string;
  /** Shown only to the player, whose name the public does not see. */
  hidden: boolean;
  period: Period;
  years: number[];
  /** Oldest first. */
  games: PlayedGame[];
  total: Tally;
  partners: (Tally & { player: PublicPlayer })[];
  months: (Tally & { month: string })[];
  rating: Rating | null;
}

function tally(games: PlayedGame[]): Tally {
  const percents = games.flatMap(({ percent }) => percent ?? []);
  return {
    games: games.length,
    average: percents.length
      ? percents.reduce((sum, percent) => sum + percent) / percents.length
      : null,
    masterpoints:
      games.reduce((sum, game) => sum + Math.round(100 * (game.masterpoints ?? 0)), 0) / 100,
  };
}

function tallyBy<Key>(games: PlayedGame[], keysOf: (game: PlayedGame) => Key[]): [Key, Tally][] {
  const groups = new Map<Key, PlayedGame[]>();
  for (const game of games)
    for (const key of keysOf(game)) groups.set(key, [...(groups.get(key) ?? []), game]);
  return [...groups].map(([key, own]) => [key, tally(own)]);
}

async function gamesIn(
  ctx: Context,
  memberIds: string[],
  { from, to }: Period,
): Promise<PlayedGame[]> {
  const placings = await ctx.db.placing.findMany({
    where: { memberId: { in: memberIds }, date: { gte: from, lte: to } },
    include: { game: { select: { title: true, format: { select: { teams: true } } } } },
    omit: { memberId: true },
    orderBy: [{ date: "asc" }, { gameId: "asc" }],
  });
  const players = await publicPlayers(ctx, [
    ...new Set(placings.flatMap(({ partnerIds }) => partnerIds)),
  ]);
  const across = await awardsAcross(ctx.db, placings);
  return placings.map(({ game, partnerIds, ...placing }) => ({
    ...placing,
    title: game.title,
    teams: isTeamGame(game),
    awardAcross: across(placing),
    partners: partnerIds.flatMap((id) => players.get(id) ?? []),
  }));
}

/** By default, the year up to the player's last game. */
export async function playerHistory(
  ctx: Context,
  memberId: string,
  asked: Record<string, string | undefined> = {},
): Promise<PlayerHistory> {
  const member = await findMember(ctx.db, memberId);
  const ids = member ? await idsOf(ctx.db, member.id) : [];
  const { _min, _max } = await ctx.db.placing.aggregate({
    where: { memberId: { in: ids } },
    _min: { date: true },
    _max: { date: true },
  });
  const isSelf = ctx.actor.kind === "user" && ctx.actor.memberIds.some((id) => id === member?.id);
  // Being on the roster is not public. Only having played is.
  if (!member || member.erased || (!isSelf && (member.hidden || !_max.date))) {
    throw new UserError("There is no such player.", "not-found");
  }
  const latest = (await clubSpan(ctx)).to;
  const span = { from: _min.date ?? latest, to: _max.date ?? latest };
  const period = chosenPeriod(asked, yearUpTo(span.to));
  const games = await gamesIn(ctx, ids, period);
  return {
    name: member.name,
    hidden: member.hidden,
    period,
    games,
    years: yearsIn(span),
    total: tally(games),
    partners: tallyBy(games, (game) => game.partners)
      .map(([player, own]) => ({ ...own, player }))
      .sort((a, b) => b.games - a.games),
    months: tallyBy(games, ({ date }) => [date.slice(0, 7)]).map(([month, own]) => ({
      ...own,
      month,
    })),
    rating: (await ratingsFor(ctx, yearUpTo(latest))).get(member.id) ?? null,
  };
}
