import type { Contestant, Plan } from "../plan";
import { seats } from "../sittings";
import { type OrderedSitting, takesPlace } from "./play-order";

/** The pairs still in the game that have nothing to play in a round. */
export function sittingOut(plan: Plan, sittings: OrderedSitting[], round: number): Contestant[] {
  const playing = sittings.filter((sitting) => sitting.round === round && takesPlace(sitting));
  return plan.contestants.filter(
    ({ id, section, withdrawnFrom = Infinity }) =>
      round < withdrawnFrom &&
      sittings.some((sitting) => seats(sitting, id)) &&
      playing.some((sitting) => sitting.section === section) &&
      !playing.some((sitting) => seats(sitting, id)),
  );
}
