/** A results file on its way in, read into events that are ready to become games. */
import { createHash } from "node:crypto";
import { canonicalJson } from "@/lib/equality/deep-equal";
import type { ImportedEvent, TimeOfDay } from "@/lib/formats/imported-event";
import { readResults } from "@/lib/formats/read-results";
import { tidy } from "@/lib/formats/results/source";
import { dateInFileName } from "@/lib/formats/results/values";

export interface Upload {
  /** With its folders, where it came from one. */
  fileName: string;
  bytes: Uint8Array;
}

export interface UploadedEvent extends ImportedEvent {
  /** The same for the same game, whatever the file is called and however it was saved. */
  digest: string;
}

const USUAL_TIMES: Record<TimeOfDay, string> = {
  morning: "10:00",
  afternoon: "13:00",
  evening: "19:00",
};

/** No results file gives a starting time, so this only puts a day's games in order. */
export function usualTime({ timeOfDay }: ImportedEvent): string {
  return USUAL_TIMES[timeOfDay ?? "evening"];
}

function digestOf({ date, record }: ImportedEvent): string {
  const labels = new Map(record.contestants.map(({ id, label }) => [id, label]));
  const lines = record.lines.map(({ board, ns, ew, result, rulings }) =>
    canonicalJson([board, labels.get(ns), labels.get(ew), result, rulings]),
  );
  return createHash("sha256")
    .update(`${date}\n${lines.sort().join("\n")}`)
    .digest("hex");
}

export async function readUpload({ fileName, bytes }: Upload): Promise<UploadedEvent[]> {
  const events = await readResults(bytes, tidy(fileName, 300) || "The file");
  return events.map((read) => {
    const event = { ...read, date: read.date ?? dateInFileName(fileName) };
    return { ...event, digest: digestOf(event) };
  });
}
