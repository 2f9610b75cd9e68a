/** Giving a game its deals: from a file, from the dealer, or from another game. */
import { randomBytes } from "node:crypto";
import { z } from "zod";
import type { HandRecord } from "@/lib/bridge/deal";
import { dealBoards } from "@/lib/bridge/dealer";
import type { Tx } from "@/lib/db/client";
import { isUserError, UserError } from "@/lib/errors/user-error";
import { type DealSet, splitSets } from "@/lib/formats/pbn/read-deals";
import { Source, tidy } from "@/lib/formats/results/source";
import { inWorker } from "@/lib/workers/pool";
import readDeals from "@/lib/workers/tasks/read-deals";
import { type Context, requireRole, userIdOf } from "../context";
import { rebase } from "../edits";
import { updateGame } from "../games/game-rows";
import { changeGame } from "../games/gate";
import { type GameState, loadGame } from "../games/state";
import { saveDealSet } from "./deal-set";
import { isSmallFile, type Upload } from "../upload";
import { id, parse } from "../input";

const MAX_DEALS = 200;
const MAX_SETS = 50;

export interface DealsPreview {
  event: string | null;
  date: string | null;
  warnings: string[];
  /** `first` is for checking against a real board. It is left out for a director who is playing. */
  sets: { boards: number[]; analyzed: boolean; first?: HandRecord }[];
}

export async function readDealsFile({
  fileName,
  bytes,
}: Upload): Promise<DealSet & { sets: HandRecord[][] }> {
  try {
    const file = await inWorker(readDeals, bytes, { small: isSmallFile(bytes) });
    const sets = splitSets(file.boards);
    if (sets.length > MAX_SETS || sets.some((set) => set.length > MAX_DEALS)) {
      throw new UserError(
        `A file of deals can hold up to ${MAX_SETS} sets of ${MAX_DEALS} boards.`,
        "too-large",
      );
    }
    return { ...file, sets };
  } catch (error) {
    const named = new Source(tidy(fileName, 300) || "The file").naming(error);
    throw isUserError(named) ? new UserError(named.message, named.code, "file") : named;
  }
}

export async function previewDeals(ctx: Context, upload: Upload): Promise<DealsPreview> {
  requireRole(ctx, "director");
  const { event, date, warnings, sets } = await readDealsFile(upload);
  const playing = await ctx.db.playingDirector.count({
    where: {
      userId: userIdOf(ctx.actor) ?? "",
      game: { status: { in: ["scheduled", "playing"] } },
    },
  });
  return {
    event,
    date,
    warnings,
    sets: sets.map((set) => ({
      boards: set.map(({ board }) => board),
      analyzed: set.some(({ doubleDummy }) => doubleDummy !== null),
      first: playing > 0 ? undefined : set[0],
    })),
  };
}

function changeDeals(
  ctx: Context,
  gameId: string,
  summary: string,
  edit: unknown,
  choose: (tx: Tx, state: GameState) => Promise<string | null>,
): Promise<void> {
  return changeGame(ctx, gameId, async (tx, state) => {
    const dealSetId = await choose(tx, state);
    await updateGame(tx, gameId, rebase(edit, { dealSetId }, { dealSetId: state.game.dealSetId }));
    return { summary, result: undefined };
  });
}

/** `set` counts from 0, in a file that holds several. */
export async function loadDeals(
  ctx: Context,
  gameId: string,
  upload: Upload,
  set: number = 0,
  edit: unknown = {},
): Promise<void> {
  requireRole(ctx, "director");
  const boards = (await readDealsFile(upload)).sets[set];
  if (!boards) throw new UserError("Choose one of the file's sets.", "invalid", "set");
  return changeDeals(ctx, gameId, "Loaded hand records", edit, (tx) => saveDealSet(tx, boards));
}

const HOW_MANY = `Enter a number of boards from 1 to ${MAX_DEALS}.`;
const newSet = z.object({
  boards: z.coerce.number(HOW_MANY).int(HOW_MANY).min(1, HOW_MANY).max(MAX_DEALS, HOW_MANY),
});

export async function dealNewSet(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const numbers = Array.from({ length: parse(newSet, input).boards }, (_, index) => index + 1);
  return changeDeals(ctx, gameId, "Dealt a new set", input, (tx, { record }) => {
    if (record.lines.some(({ result }) => result !== null) || record.margins.length > 0) {
      throw new UserError(
        "This game has results, so new deals would not be the ones played.",
        "conflict",
      );
    }
    return saveDealSet(tx, dealBoards(numbers, randomBytes));
  });
}

export async function shareDeals(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const { from } = parse(z.object({ from: id }), input);
  return changeDeals(ctx, gameId, "Took another game's deals", input, async (tx) => {
    const { dealSetId } = await loadGame(tx, from);
    if (!dealSetId) throw new UserError("That game has no deals.", "conflict", "from");
    return dealSetId;
  });
}

export function removeDeals(ctx: Context, gameId: string, edit: unknown = {}): Promise<void> {
  return changeDeals(ctx, gameId, "Removed the deals", edit, async () => null);
}
