/** What a call can be about, and where it stands, in the words the interface uses. */
import { procedureFor } from "@/lib/laws/catalog";

/** A table has asked for the director, who has yet to find out why. */
export const BARE_CALL = "director-please";

/** A player has asked for a score to be corrected (Law 79C). */
export const SCORE_CORRECTION = "score-correction";

const OTHER_TITLES = new Map([
  [BARE_CALL, "Director, please"],
  [SCORE_CORRECTION, "Score correction"],
]);

/** Any other kind is an adjustment that came with an imported game. */
export function titleOfKind(kind: string): string {
  return procedureFor(kind)?.title ?? OTHER_TITLES.get(kind) ?? "Imported adjustment";
}
