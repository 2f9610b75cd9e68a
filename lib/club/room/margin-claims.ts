/** Margins that one team has reported and the other has yet to agree with. */
import type { Tx } from "@/lib/db/client";
import type { Plan } from "@/lib/games/plan";

export interface Claim {
  match: string;
  team: string;
  /** Net IMPs to the home team. */
  imps: number;
}

/** Each team's latest word on each match, since a margin was last agreed or cleared there. */
export async function openClaims(tx: Tx, gameId: string, plan: Plan): Promise<Claim[]> {
  const reports = await tx.marginReport.findMany({
    where: { gameId },
    orderBy: { sequence: "asc" },
  });
  let claims: Claim[] = [];
  for (const { matchId: match, imps, confirmed, authorSection, authorTable } of reports) {
    // A table speaks for the team that sits North-South at it.
    const team = plan.seatings.find(
      ({ section, table, match: at }) =>
        at === match && table !== null && table === authorTable && section === authorSection,
    )?.ns;
    claims = claims.filter((claim) => claim.match !== match || (!confirmed && claim.team !== team));
    if (!confirmed && team && imps !== null) claims.push({ match, team, imps });
  }
  return claims;
}
