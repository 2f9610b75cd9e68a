/** Turns one event of a file into a game. All of it is saved, or none. */
import type { Tx } from "@/lib/db/client";
import { announce } from "@/lib/db/events";
import { UserError } from "@/lib/errors/user-error";
import { type Contestant, isTeamGame } from "@/lib/games/plan";
import { audit } from "../audit";
import { getClub } from "../club";
import type { Context } from "../context";
import { lockGames } from "../games/lock";
import { type GameDetails, loadGame } from "../games/state";
import { writePublication } from "../games/publication";
import { transaction } from "../transaction";
import { saveDealSet } from "../deals/deal-set";
import { countPlayers, linkPlayers, matchPlayers, type PlayerCounts } from "./match-members";
import { storeRecord } from "./store-record";
import type { UploadedEvent } from "../upload";

export type Destination = { gameId: string } | { title: string; date: string; time: string };

export interface SavedEvent {
  game: GameDetails;
  players: PlayerCounts;
}

/** Imports take turns, or two at once would each add the same game and the same new members. */
export async function importing<Result>(
  ctx: Context,
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  return transaction(ctx, async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('import'))`;
    return work(tx);
  });
}

/** Call once the transaction has committed. */
export function announceImport({ game }: SavedEvent): void {
  announce({ topic: "game", gameId: game.id, version: game.version });
}

/** A file with any award has them all, so the pairs it leaves out won nothing. */
function withOfficialAwards({ record, stored }: UploadedEvent): Contestant[] {
  if (!stored.some(({ masterpoints }) => masterpoints)) return record.contestants;
  const awards = new Map(stored.map(({ contestant, masterpoints }) => [contestant, masterpoints]));
  return record.contestants.map((contestant) => ({
    ...contestant,
    officialAward: awards.get(contestant.id) ?? { amount: 0, color: "black" },
  }));
}

async function addGame(
  tx: Tx,
  { record: { settings } }: UploadedEvent,
  details: Exclude<Destination, { gameId: string }>,
): Promise<string> {
  const teams = isTeamGame({ settings });
  const orderBy = { position: "asc" } as const;
  const formats = await tx.gameFormat.findMany({ where: { teams }, orderBy });
  const kinds = await tx.gameKind.findMany({ orderBy });
  const limit = settings.strats?.[0]?.limit ?? null;
  const format = formats.find(({ masterpointLimit }) => masterpointLimit === limit) ?? formats[0];
  const kind = kinds.find(({ rating }) => rating === (settings.rating ?? "regular")) ?? kinds[0];
  if (!format || !kind) {
    throw new UserError(`Add a ${teams ? "team" : "pairs"} format to the schedule first.`);
  }
  const { venueId } = await getClub({ db: tx });
  const data = { ...details, formatId: format.id, kindId: kind.id, venueId };
  return (await tx.game.create({ data, select: { id: true } })).id;
}

/** Returns the rating that the schedule gives the game. */
async function claimScheduledGame(tx: Tx, gameId: string, event: UploadedEvent): Promise<string> {
  await lockGames(tx, { id: gameId });
  const { status, format, kind } = await loadGame(tx, gameId);
  if (status !== "scheduled" || (await tx.planRevision.count({ where: { gameId } })) > 0) {
    throw new UserError("That game has been started here. Import as a new game.", "conflict");
  }
  if (format.teams !== isTeamGame(event.record)) {
    throw new UserError("That game is in another format. Import as a new game.", "conflict");
  }
  return kind.rating;
}

/** Call inside `importing`. It does the gate's work itself, since the game may not exist yet. */
export async function saveEvent(
  tx: Tx,
  ctx: Context,
  event: UploadedEvent,
  destination: Destination,
  status: "finished" | "published",
): Promise<SavedEvent> {
  const isScheduled = "gameId" in destination;
  const gameId = isScheduled ? destination.gameId : await addGame(tx, event, destination);
  const rating = isScheduled ? await claimScheduledGame(tx, gameId, event) : undefined;
  const { settings } = event.record;

  const contestants = withOfficialAwards(event);
  const matches = await matchPlayers(tx, contestants);
  const record = await storeRecord(tx, ctx, gameId, {
    ...event.record,
    settings: { ...settings, rating: settings.rating ?? rating },
    contestants: await linkPlayers(tx, contestants, matches, gameId),
  });
  const dealSetId = event.deals.length > 0 ? await saveDealSet(tx, event.deals) : undefined;
  await tx.game.update({
    where: { id: gameId },
    data: { status, importDigest: event.digest, dealSetId, version: { increment: 1 } },
    select: { id: true },
  });

  const game = await loadGame(tx, gameId);
  const summary = "Imported the results from a file";
  if (status === "published") await writePublication(tx, { game, record }, summary, ctx.now);
  await audit(tx, ctx, summary, gameId);
  return { game, players: countPlayers(matches) };
}
