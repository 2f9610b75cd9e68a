/** One board of a team match, from one team's side. A split score makes the two sides differ. */
import Fraction from "fraction.js";
import { impsFor } from "./imps";
import { type ComparedAward, isArtificial, type SideAward } from "./side-award";

/** Law 12C2b. */
export const AVERAGE_PLUS_IMPS = 3;

/** The top of the scale in Law 78B. */
export const MOST_IMPS_ON_A_BOARD = 24;

export type TeamBoard =
  | { kind: "compared"; imps: Fraction }
  /** Average-plus, average or average-minus. */
  | { kind: "artificial"; sign: number };

/** Each outcome is turned into IMPs and then weighted (Law 12C1c). */
function valueOf(award: ComparedAward, impsOf: (nsScore: number) => Fraction): Fraction {
  if (award.kind === "scores") {
    return award.scores.reduce(
      (sum, { weight, nsScore }) => sum.add(impsOf(nsScore).mul(weight)),
      new Fraction(0),
    );
  }
  // Law 12C1e: only the damage done by the infraction is given back, and no more than was lost.
  const table = impsOf(award.tableScore);
  const withoutInfraction = impsOf(award.withoutInfraction);
  const refund = withoutInfraction.sub(impsOf(award.withoutOwnError));
  if (table.gte(withoutInfraction) || refund.lte(0)) return table;
  return table.add(refund).lt(withoutInfraction) ? table.add(refund) : withoutInfraction;
}

function signOf(award: SideAward | null): number {
  if (award?.kind === "percent") return Math.sign(award.percent - 50);
  return award?.kind === "average" ? { "A+": 1, A: 0, "A-": -1 }[award.average] : 0;
}

/**
 * Takes the awards of the team's North-South pair and of its East-West pair. An artificial score
 * at either table settles the board. Otherwise it is null until both tables have a score.
 */
export function teamBoard(asNs: SideAward | null, asEw: SideAward | null): TeamBoard | null {
  if ((asNs && isArtificial(asNs)) || (asEw && isArtificial(asEw))) {
    return { kind: "artificial", sign: Math.sign(signOf(asNs) + signOf(asEw)) };
  }
  if (!asNs || !asEw) return null;
  const imps = valueOf(asNs, (ours) =>
    valueOf(asEw, (theirs) => new Fraction(impsFor(ours - theirs))),
  );
  return { kind: "compared", imps };
}
