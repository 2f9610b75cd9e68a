/** Any file that a game can take in: results, or only deals. */
import { createHash } from "node:crypto";
import { canonicalJson } from "@/lib/equality/deep-equal";
import { isUserError } from "@/lib/errors/user-error";
import { Source, tidy } from "@/lib/formats/results/source";
import { dateInFileName } from "@/lib/formats/results/values";
import type { GameRecord } from "@/lib/games/record";
import { readDealsFile } from "../deals/choose-deals";
import { readUpload, type Upload, type UploadedEvent } from "../upload";

export interface FileEvent extends UploadedEvent {
  /** Without its folders. */
  fileName: string;
}

const NO_PLAY: GameRecord = {
  settings: { method: "matchpoints", rules: "acbl", winners: 1 },
  contestants: [],
  lines: [],
  movements: [],
  matches: [],
  margins: [],
};

/** One event for each set. Null unless it is a sound file of deals that claims no results. */
async function readDealsOnly(upload: Upload): Promise<UploadedEvent[] | null> {
  if (Buffer.from(upload.bytes).includes("[ScoreTable")) return null;
  try {
    const { event, date, warnings, sets } = await readDealsFile(upload);
    const title = event ?? new Source(tidy(upload.fileName, 300)).title;
    return sets.map((deals, index) => ({
      name: sets.length > 1 ? `${title}, set ${index + 1}` : title,
      club: null,
      date: date ?? dateInFileName(upload.fileName),
      record: NO_PLAY,
      stored: [],
      deals,
      warnings,
      digest: createHash("sha256").update(canonicalJson(deals)).digest("hex"),
    }));
  } catch (error) {
    if (isUserError(error)) return null;
    throw error;
  }
}

export async function readEvents(upload: Upload): Promise<FileEvent[]> {
  const events = await readUpload(upload).catch(async (error: unknown) => {
    const sets = isUserError(error) && error.code !== "too-large" && (await readDealsOnly(upload));
    if (!sets || sets.length === 0) throw error;
    return sets;
  });
  const fileName = tidy(upload.fileName.split(/[\\/]/).at(-1) ?? "", 100) || "A file";
  return events.map((event) => ({ ...event, fileName }));
}
