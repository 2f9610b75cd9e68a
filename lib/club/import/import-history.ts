/** Imports one file of a club's past, unattended: its games are published, and repeats skipped. */
import { isUserError } from "@/lib/errors/user-error";
import { compareStandings, describeDifferences } from "@/lib/formats/compare-standings";
import { scoreGame } from "@/lib/games/score-game";
import { type Context, requireRole } from "../context";
import { findRepeat, findScheduledGame, type Repeat } from "./existing-games";
import { warningsOf } from "./preview";
import { importing, type SavedEvent, saveEvent } from "./save-event";
import { readUpload, type Upload, type UploadedEvent, usualTime } from "../upload";

interface ReportedGame {
  file: string;
  gameId: string;
  title: string;
  date: string;
}

/** What became of one event, or of a file that could not be read. */
export type ImportOutcome =
  | (ReportedGame & {
      status: "imported";
      newPlayers: number;
      differences: string | null;
      warnings: string[];
    })
  /** `differing` counts the results that are not as in the game already here. */
  | (ReportedGame & { status: "repeat"; differing: number })
  | { status: "left-out"; file: string; reason: string };

async function importEvent(
  ctx: Context,
  event: UploadedEvent,
  file: string,
): Promise<ImportOutcome> {
  const { date, record } = event;
  const done = await importing(ctx, async (tx): Promise<SavedEvent | Repeat | null> => {
    const repeat = await findRepeat(tx, event);
    if (repeat || date === null) return repeat;
    const scheduled = await findScheduledGame(tx, event);
    const details = { title: event.name.slice(0, 100), date, time: usualTime(event) };
    return saveEvent(ctx, event, scheduled ? { gameId: scheduled.id } : details, "published");
  });
  if (!done) {
    const fix = "put one in its name, as in 2026-11-02, or import it by itself";
    return { status: "left-out", file, reason: `${file}: it has no date; ${fix}.` };
  }
  if ("differing" in done) {
    const { id: gameId, title, date, differing } = done;
    return { status: "repeat", file, gameId, title, date, differing };
  }

  const scored = scoreGame(record, { date });
  return {
    status: "imported",
    file,
    gameId: done.game.id,
    title: done.game.title,
    date: done.game.date,
    newPlayers: done.players.added,
    differences: describeDifferences(compareStandings(record, scored, event.stored), "the file"),
    warnings: warningsOf(event, scored),
  };
}

/** Throws if the database is gone: that is no fault of this file, and the rest would fail too. */
async function causeOf(ctx: Context, error: unknown): Promise<string> {
  if (isUserError(error)) return error.message;
  await ctx.db.$queryRaw`SELECT 1`;
  console.error(error);
  return "Topboard could not save it; its log has the cause.";
}

/** A bad file is reported and not thrown, so that it does not stop the rest. */
export async function importHistoryFile(ctx: Context, upload: Upload): Promise<ImportOutcome[]> {
  requireRole(ctx, "director");
  const file = upload.fileName;
  const outcomes: ImportOutcome[] = [];
  try {
    for (const event of await readUpload(upload))
      outcomes.push(await importEvent(ctx, event, file));
  } catch (error) {
    const cause = await causeOf(ctx, error);
    const reason = cause.startsWith(file) ? cause : `${file}: ${cause}`;
    outcomes.push({ status: "left-out", file, reason });
  }
  return outcomes;
}
