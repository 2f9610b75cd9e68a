/** Imports one event that the director has previewed. */
import { z } from "zod";
import { showDate } from "@/lib/dates/local-date";
import { UserError } from "@/lib/errors/user-error";
import { type Context, requireRole } from "../context";
import { checkbox, id, localDate, localTime, parse, text } from "../input";
import { findExactRepeat } from "./existing-games";
import { importing, saveEvent } from "./save-event";
import { readUpload, type Upload } from "../upload";

const choices = z.object({
  /** Which of the file's events, from 0. */
  event: z.coerce.number().int().min(0).default(0),
  publish: checkbox,
  /** A scheduled game to fill, in place of a new one. */
  gameId: id.optional(),
});

const newGame = z.object({ title: text("the game's name", 100), date: localDate, time: localTime });

export async function importGame(
  ctx: Context,
  upload: Upload,
  input: unknown,
): Promise<{ gameId: string }> {
  requireRole(ctx, "director");
  const { event: index, publish, gameId } = parse(choices, input);
  const destination = gameId ? { gameId } : parse(newGame, input);
  const event = (await readUpload(upload))[index];
  if (!event) throw new UserError("The file has no such event.", "not-found");

  const saved = await importing(ctx, async (tx) => {
    const repeat = await findExactRepeat(tx, event);
    if (repeat) {
      const game = `${repeat.title}, ${showDate(repeat.date, "medium")}`;
      throw new UserError(`These results are already here, as ${game}.`, "conflict");
    }
    return saveEvent(ctx, event, destination, publish ? "published" : "finished");
  });
  return { gameId: saved.game.id };
}
