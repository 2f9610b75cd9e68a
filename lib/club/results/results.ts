/** A game's results, cut down to what the caller may see. Pages, the API and exports read this. */
import type { Snapshot } from "@/lib/games/changes";
import { isTeamGame } from "@/lib/games/plan";
import { boardVisibility, maySeeRanking } from "@/lib/games/visibility";
import type { Context } from "../context";
import { withNames } from "../games/players";
import { scoreClubGame } from "../games/score";
import { type GameDetails, loadGame, loadState } from "../games/state";
import { secrecyOf, viewerOf } from "../games/viewer";
import { changesOf, latestPublication, snapshotOf } from "../games/publication";

export interface PublicationNote {
  number: number;
  createdAt: Date;
  reason: string | null;
  changes: string[];
}

export interface GameResults extends Snapshot {
  game: GameDetails;
  /** Newest first; empty while the results are provisional. */
  publications: PublicationNote[];
  /** Boards left out because someone may have yet to play them. */
  hiddenBoards: number[];
  maySee: (board: number) => boolean;
}

async function wholeResults(ctx: Context, game: GameDetails): Promise<Snapshot> {
  const publication = game.status === "published" && (await latestPublication(ctx.db, game.id));
  if (publication) return snapshotOf(publication);
  const { record } = await loadState(ctx.db, game.id);
  return { record, scored: await scoreClubGame(ctx.db, game, record) };
}

/** Names are always as the public sees them, since a director's screen gets passed around. */
export async function gameResults(ctx: Context, gameId: string): Promise<GameResults> {
  const game = await loadGame(ctx.db, gameId);
  const viewer = await viewerOf(ctx, game);
  const secrecy = await secrecyOf(ctx, game);
  const { record, scored } = await wholeResults(ctx, game);
  const maySee = boardVisibility(record.lines, viewer, secrecy);
  const ranked = maySeeRanking(viewer, secrecy);
  const publications = await ctx.db.publication.findMany({
    where: { gameId },
    orderBy: { number: "desc" },
    select: { number: true, createdAt: true, reason: true, changes: true },
  });
  const boards = [...new Set(record.lines.map((line) => line.board))].sort((a, b) => a - b);

  return {
    game,
    record: {
      ...record,
      contestants: await withNames(ctx.db, record.contestants, "public"),
      lines: record.lines.filter((line) => maySee(line.board)),
    },
    scored: {
      ...scored,
      boards: scored.boards.filter(({ board }) => maySee(board)),
      // Teams are paired by score, so the room sees it. It counts finished matches only.
      standings: ranked || isTeamGame(record) ? scored.standings : [],
      matches: scored.matches
        .filter((match) => ranked || match.complete)
        .map((match) => ({ ...match, boards: match.boards.filter(({ board }) => maySee(board)) })),
      problems: viewer.kind === "director" ? scored.problems : [],
    },
    publications: publications.map((note) => ({
      ...note,
      changes: changesOf(note)
        .filter(({ board }) => board === undefined || maySee(board))
        .map(({ text }) => text),
    })),
    hiddenBoards: boards.filter((board) => !maySee(board)),
    maySee,
  };
}
