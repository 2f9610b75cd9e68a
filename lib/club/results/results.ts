/** A game's results, cut down to what the caller may see. Pages, the API and exports read this. */
import type { GameLink, Prisma } from "@/lib/db/client";
import type { Snapshot } from "@/lib/games/changes";
import { isTeamGame } from "@/lib/games/plan";
import { boardVisibility, maySeeRanking } from "@/lib/games/visibility";
import type { Context } from "../context";
import { withNames } from "../games/players";
import { scoreClubGame } from "../games/score";
import { type GameDetails, loadState } from "../games/state";
import { sightOf } from "../games/viewer";
import { changesOf, snapshotOf } from "../games/publication";

export interface PublicationNote {
  number: number;
  createdAt: Date;
  /** Null where it corrects nothing: the first, or one that only confirms a margin. */
  reason: string | null;
  changes: string[];
}

export interface GameResults extends Snapshot {
  game: GameDetails;
  /** Newest first; empty while the results are provisional. */
  publications: PublicationNote[];
  /** Other clubs' files are attached, so there may be an overall result. */
  hasOtherClubs: boolean;
  links: GameLink[];
  /** Boards left out because someone may have yet to play them. */
  hiddenBoards: number[];
  maySee: (board: number) => boolean;
}

const WITH_NOTES = {
  format: true,
  kind: true,
  venue: true,
  publications: {
    orderBy: { number: "desc" },
    select: { number: true, createdAt: true, reason: true, changes: true },
  },
  fieldFiles: { select: { id: true }, take: 1 },
  links: { orderBy: { createdAt: "asc" } },
} satisfies Prisma.GameInclude;

type NotedGame = Prisma.GameGetPayload<{ include: typeof WITH_NOTES }>;

/** A published game takes one query, since the whole room opens it at once. */
async function wholeResults({ db }: Context, gameId: string): Promise<[NotedGame, Snapshot]> {
  const publication =
    !gameId.includes("\0") &&
    (await db.publication.findFirst({
      where: { gameId, game: { status: "published" } },
      orderBy: { number: "desc" },
      include: { game: { include: WITH_NOTES } },
    }));
  if (publication) return [publication.game, snapshotOf(publication)];
  const { game, record } = await loadState(db, gameId);
  const noted = await db.game.findUniqueOrThrow({ where: { id: gameId }, include: WITH_NOTES });
  return [
    { ...noted, ...game },
    { record, scored: await scoreClubGame(db, game, record) },
  ];
}

/** Names are always as the public sees them, since a director's screen gets passed around. */
export async function gameResults(ctx: Context, gameId: string): Promise<GameResults> {
  const [{ publications, fieldFiles, links, ...game }, { record, scored }] = await wholeResults(
    ctx,
    gameId,
  );
  const [viewer, secrecy] = await sightOf(ctx, game);
  const maySee = boardVisibility(record.lines, viewer, secrecy);
  const ranked = maySeeRanking(viewer, secrecy);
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
    hasOtherClubs: fieldFiles.length > 0,
    links,
    hiddenBoards: boards.filter((board) => !maySee(board)),
    maySee,
  };
}
