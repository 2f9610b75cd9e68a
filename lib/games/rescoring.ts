/** The question that comes before today's scorer changes a game that an earlier one published. */
import { isUserError, UserError } from "@/lib/errors/user-error";
import type { Moved } from "./moved-figures";

export interface RescoringPreview {
  gameId: string;
  title: string;
  date: string;
  moved: Moved[];
  /** Boards that move too, but that the reader has yet to play in another game. */
  hiddenBoards: number[];
}

export interface Rescoring {
  /** Stands for exactly these figures. Sending it back agrees to them, and to no others. */
  token: string;
  games: RescoringPreview[];
}

export class RescoringNeeded extends UserError {
  constructor(readonly rescoring: Rescoring) {
    super(
      "An earlier version of Topboard published these results, and this one scores them differently. Check what would move.",
      "conflict",
    );
  }
}

export function rescoringOf(error: unknown): Rescoring | undefined {
  return isUserError(error) ? (error as Partial<RescoringNeeded>).rescoring : undefined;
}
