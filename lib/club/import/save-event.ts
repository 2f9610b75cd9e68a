/** Turns one event of a file into a game. All of it is saved, or none. */
import type { Game, Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { type Contestant, isTeamGame } from "@/lib/games/plan";
import { getClub } from "../club";
import type { Context } from "../context";
import { createGame, updateGame } from "../games/game-rows";
import { changeGames } from "../games/gate";
import { lockGames } from "../games/lock";
import { touchGame } from "../games/open-gate";
import { loadGame } from "../games/state";
import { transaction } from "../transaction";
import { saveDealSet } from "../deals/deal-set";
import { countPlayers, linkPlayers, matchPlayers, type PlayerCounts } from "./match-members";
import { storeRecord } from "./store-record";
import type { UploadedEvent } from "../upload";

export type Destination = { gameId: string } | { title: string; date: string; time: string };

export interface SavedEvent {
  game: Game;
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
  const data = { ...details, formatId: format.id, kindId: kind.id, venueId, madeByImport: true };
  return (await createGame(tx, data)).id;
}

/** Returns the rating that the schedule gives the game. */
async function claimScheduledGame(tx: Tx, gameId: string, event: UploadedEvent): Promise<string> {
  await lockGames(tx, { id: gameId });
  const { status, format, kind } = await loadGame(tx, gameId);
  if (status !== "scheduled" || (await tx.planRevision.count({ where: { gameId } })) > 0) {
    throw new UserError(
      "That game has been started here. Import as a new game.",
      "conflict",
      "gameId",
    );
  }
  if (isTeamGame({ format }) !== isTeamGame(event.record)) {
    throw new UserError(
      "That game is in another format. Import as a new game.",
      "conflict",
      "gameId",
    );
  }
  return kind.rating;
}

/** Call inside `importing`. */
export function saveEvent(
  ctx: Context,
  event: UploadedEvent,
  destination: Destination,
  status: "finished" | "published",
): Promise<SavedEvent> {
  return changeGames(ctx, "Imported the results from a file", async (tx) => {
    const isScheduled = "gameId" in destination;
    const gameId = isScheduled ? destination.gameId : await addGame(tx, event, destination);
    const rating = isScheduled ? await claimScheduledGame(tx, gameId, event) : undefined;
    const { settings } = event.record;

    const contestants = withOfficialAwards(event);
    const matches = await matchPlayers(tx, contestants);
    const dealSetId = event.deals.length > 0 ? await saveDealSet(tx, event.deals) : undefined;
    const game = await updateGame(tx, gameId, { status, importDigest: event.digest, dealSetId });
    const record = await storeRecord(tx, ctx, gameId, {
      ...event.record,
      settings: { ...settings, rating: settings.rating ?? rating },
      contestants: await linkPlayers(tx, contestants, matches, gameId),
    });
    (await touchGame(tx, gameId)).record = record;
    return { game, players: countPlayers(matches) };
  });
}
