/** Other clubs' games on our deals, as for a STaC. They never change our own club's result. */
import { createHash } from "node:crypto";
import { z } from "zod";
import type { HandRecord } from "@/lib/bridge/deal";
import { isDeepEqual } from "@/lib/equality/deep-equal";
import { isUserError, UserError } from "@/lib/errors/user-error";
import type { ImportedEvent } from "@/lib/formats/imported-event";
import { readResults } from "@/lib/formats/read-results";
import { firstDifferentDeal } from "@/lib/games/join-field";
import { lineOutcome } from "@/lib/games/line-outcome";
import { isTeamGame } from "@/lib/games/plan";
import type { GameRecord } from "@/lib/games/record";
import { finalScoresOf, type GameMarks, isSameGame, marksOf } from "@/lib/games/same-game";
import { STORED } from "@/lib/stored/columns";
import { type Context, requireRole } from "../context";
import { storedDeals } from "../deals/stored-deals";
import { changeGame } from "../games/gate";
import { type GameDetails, type GameState, loadGame } from "../games/state";
import { id, optionalText, parse } from "../input";
import { fromJson, toJson } from "../json";

export const FIELD_LIMITS = { files: 1000, pairs: 20_000 };

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

export interface FieldFileSummary {
  id: string;
  club: string;
  fileName: string;
  pairs: number;
}

export interface FieldUpload {
  added: number;
  /** One sentence for each game that a corrected file replaced, if any did. */
  replaced?: string[];
  /** One sentence for each file or event left out. */
  refused: string[];
  /** Things to check about what was added. */
  notes: string[];
}

/** Goes by boards and table scores alone, so one game matches itself in any file format. */
function digestOf({ lines }: GameRecord): string {
  const scores = lines.flatMap((line) => {
    const { tableScore } = lineOutcome({ ...line, rulings: [] });
    return tableScore === null ? [] : `${line.board}:${tableScore}`;
  });
  return createHash("sha256").update(scores.sort().join()).digest("hex");
}

/** We keep no more about another club's players than the ranking needs. */
function withoutNumbers(record: GameRecord): GameRecord {
  const contestants = record.contestants.map((pair) => ({
    ...pair,
    players: pair.players.map(({ name, masterpoints }) => ({ name, masterpoints })),
  }));
  return { ...record, contestants };
}

function whyNotOurs(event: ImportedEvent, state: GameState, deals: HandRecord[]): string | null {
  if (isTeamGame(event.record)) return "it is a team game";
  const different = firstDifferentDeal(deals, event.deals);
  if (different !== null) return `its board ${different} is not the deal we played`;
  const ours = new Set(state.record.lines.map(({ board }) => board));
  const shares = event.record.lines.some(({ board }) => ours.has(board));
  return shares ? null : "it has none of our boards";
}

function requireRoom(state: GameState, files: { pairs: number }[]): void {
  if (isTeamGame(state.record)) {
    throw new UserError("Only pairs games can be scored across clubs.");
  }
  if (state.record.lines.length === 0) {
    throw new UserError("Start our own game before adding other clubs.", "conflict");
  }
  const pairs = files.reduce((sum, file) => sum + file.pairs, 0);
  if (files.length > FIELD_LIMITS.files || pairs > FIELD_LIMITS.pairs) {
    const most = `${FIELD_LIMITS.files} games and ${FIELD_LIMITS.pairs} pairs`;
    throw new UserError(`A field can hold at most ${most}.`, "too-large");
  }
}

const cleanName = optionalText("the name", 1000).transform((name) => name.slice(0, 100));

interface Candidate {
  fileName: string;
  club: string;
  event: ImportedEvent;
}

async function readUpload(upload: Upload, refused: string[]): Promise<Candidate[]> {
  const fileName = parse(cleanName, upload.name);
  const events = await readResults(upload.bytes, fileName).catch((error: unknown) => {
    if (!isUserError(error)) throw error;
    refused.push(error.message);
    return [];
  });
  return events.map((event) => {
    const club = event.club ?? fileName.replace(/\.\w+$/, "");
    return { fileName, club: events.length > 1 ? `${club}, ${event.name}` : club, event };
  });
}

interface InField extends Omit<FieldFileSummary, "id"> {
  digest: string;
  record: GameRecord;
  marks: GameMarks;
}

function isCopyOf(game: InField, other: InField): boolean {
  return (
    game.digest === other.digest || isSameGame(game.marks, other.marks, game.club === other.club)
  );
}

/** The same file with a name put right is a correction too. The same scores in another format are not. */
function corrects(game: InField, earlier: InField): boolean {
  if (finalScoresOf(game.record) !== finalScoresOf(earlier.record)) return true;
  return game.fileName === earlier.fileName && !isDeepEqual(game.record, earlier.record);
}

/**
 * One bad file does not stop the rest. Every event in a file is added as a game of its own, or
 * replaces the game that it corrects.
 */
export async function addFieldFiles(
  ctx: Context,
  gameId: string,
  uploads: Upload[],
): Promise<FieldUpload> {
  requireRole(ctx, "director");
  if (uploads.length === 0)
    throw new UserError("Choose at least one results file.", "invalid", "files");
  const result: FieldUpload = { added: 0, refused: [], notes: [] };
  const candidates: Candidate[] = [];
  for (const upload of uploads) candidates.push(...(await readUpload(upload, result.refused)));

  return changeGame(ctx, gameId, async (tx, state) => {
    const rows = await tx.fieldFile.findMany({ where: { gameId } });
    let files = rows.map((row): InField => {
      const record = fromJson(STORED.record, row.record);
      return { ...row, record, marks: marksOf(record) };
    });
    requireRoom(state, files);
    const deals = await storedDeals({ db: tx }, { game: state.game, maySee: () => true });
    const ours = { digest: digestOf(state.record), marks: marksOf(state.record) };

    for (const { fileName, club, event } of candidates) {
      const record = withoutNumbers(event.record);
      const row = { club, fileName, digest: digestOf(record), pairs: record.contestants.length };
      const game = { ...row, record, marks: marksOf(record) };
      const copies = files.filter((other) => isCopyOf(game, other));
      const isOurs = game.digest === ours.digest || isSameGame(game.marks, ours.marks, false);
      const isRepeat =
        isOurs || (copies.length > 0 && !copies.some((copy) => corrects(game, copy)));
      const fault = isRepeat
        ? "that game is already in the field"
        : whyNotOurs(event, state, deals);
      if (fault) {
        result.refused.push(`${fileName}: ${fault}.`);
        continue;
      }
      // A file that does not name its club is called after itself, and a correction after the first.
      if (!event.club && copies[0]) game.club = copies[0].club;
      files = [...files.filter((other) => !copies.includes(other)), game];
      requireRoom(state, files);
      for (const copy of copies) {
        await tx.fieldFile.deleteMany({ where: { gameId, digest: copy.digest } });
        (result.replaced ??= []).push(`${fileName} replaces ${copy.fileName}, from ${copy.club}.`);
      }
      await tx.fieldFile.create({
        data: {
          ...row,
          club: game.club,
          gameId,
          record: toJson(STORED.record, record),
          createdAt: ctx.now,
        },
        select: { id: true },
      });
      if (copies.length === 0) result.added++;
      if (event.date && event.date !== state.game.date) {
        result.notes.push(`${fileName} is dated ${event.date}. Check that it played our deals.`);
      }
      result.notes.push(...event.warnings.map((warning) => `${fileName}: ${warning}`));
    }
    const corrected = result.replaced ? "Corrected other clubs' results" : null;
    return { summary: result.added > 0 ? "Added other clubs' results" : corrected, result };
  });
}

export async function removeFieldFile(ctx: Context, gameId: string, input: unknown): Promise<void> {
  requireRole(ctx, "director");
  const { fileId } = parse(z.object({ fileId: id }), input);
  await changeGame(ctx, gameId, async (tx) => {
    const { count } = await tx.fieldFile.deleteMany({ where: { id: fileId, gameId } });
    return { summary: count > 0 ? "Removed another club's results" : null, result: undefined };
  });
}

export async function listFieldFiles(
  ctx: Context,
  gameId: string,
): Promise<{ game: GameDetails; files: FieldFileSummary[] }> {
  requireRole(ctx, "director");
  const game = await loadGame(ctx.db, gameId);
  const files = await ctx.db.fieldFile.findMany({
    where: { gameId },
    select: { id: true, club: true, fileName: true, pairs: true },
    orderBy: [{ club: "asc" }, { id: "asc" }],
  });
  return { game, files };
}
