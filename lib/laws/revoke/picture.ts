/** The thirteen tricks of a revoke, laid out for drawing. */
import { otherSide, type Seat, type Side, sideOf } from "@/lib/bridge/seat";
import type { TricksFigure } from "../engine/step";

export interface DrawnTrick {
  part: "safe" | "revoke" | "later";
  wonBy?: Seat | Side;
  moved: boolean;
}

/** Only the number of later tricks is known, so those the offenders won are drawn first. */
export function drawTricks(figure: TricksFigure): DrawnTrick[] {
  const { offender, trick = 0, wonBy, laterTricks, transferred = 0 } = figure;
  const side = sideOf(offender);
  const revokeTrickMoves = transferred > 0 && wonBy !== undefined && sideOf(wonBy) === side;
  return Array.from({ length: 13 }, (_, index): DrawnTrick => {
    const after = index + 1 - trick;
    if (after < 0) return { part: "safe", moved: false };
    if (after === 0) return { part: "revoke", wonBy, moved: revokeTrickMoves };
    if (laterTricks === undefined) return { part: "later", moved: false };
    return {
      part: "later",
      wonBy: after <= laterTricks ? side : otherSide(side),
      moved: after <= transferred - Number(revokeTrickMoves),
    };
  });
}
