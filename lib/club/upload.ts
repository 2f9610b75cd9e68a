/** A results file on its way in, read into events that are ready to become games. */
import type { ImportedEvent, TimeOfDay } from "@/lib/formats/imported-event";
import { isXlsx } from "@/lib/formats/table/sheets";
import { inWorker } from "@/lib/workers/pool";
import readResults, { type Upload, type UploadedEvent } from "@/lib/workers/tasks/read-results";

export type { Upload, UploadedEvent };

const FEW_BYTES = 32_000;

const USUAL_TIMES: Record<TimeOfDay, string> = {
  morning: "10:00",
  afternoon: "13:00",
  evening: "19:00",
};

/** No results file gives a starting time, so this only puts a day's games in order. */
export function usualTime({ timeOfDay }: ImportedEvent): string {
  return USUAL_TIMES[timeOfDay ?? "evening"];
}

/** Whether it is read in a moment. A workbook can unpack to any size. */
export function isSmallFile(content: Uint8Array | string): boolean {
  return content.length <= FEW_BYTES && (typeof content === "string" || !isXlsx(content));
}

export function readUpload({ fileName, bytes }: Upload): Promise<UploadedEvent[]> {
  return inWorker(readResults, { fileName, bytes }, { small: isSmallFile(bytes) });
}
