/** What our pairs' places across clubs would earn, as published. It does not authorize. */
import type { Placing, Tx } from "@/lib/db/client";
import { idInField } from "@/lib/games/join-field";
import type { MasterpointAward } from "@/lib/games/scored";
import { roundAward } from "@/lib/scoring/masterpoints/working";
import { STORED } from "@/lib/stored/columns";

type Placed = Pick<Placing, "gameId" | "contestantId" | "masterpoints" | "earlierAward">;

/** A placing's award across clubs, where that is larger than the one at the club. */
export async function awardsAcross(
  tx: Tx,
  placings: Placed[],
): Promise<(placing: Placed) => MasterpointAward | null> {
  const gameIds = [...new Set(placings.map(({ gameId }) => gameId))];
  // A field can have thousands of pairs, so only ours are read where the format allows it.
  const rows = await tx.$queryRaw<{ gameId: string; overall: string }[]>`
    SELECT "gameId", (CASE WHEN jsonb_typeof(overall) <> 'array' THEN overall
      ELSE jsonb_path_query_array(overall, '$[*] ? (@.contestant starts with $ours)',
        jsonb_build_object('ours', ${idInField(0, "")}::text)) END)::text AS overall
    FROM "Publication" p
    WHERE "gameId" = ANY(${gameIds}::text[]) AND overall IS NOT NULL
      AND number = (SELECT max(number) FROM "Publication" WHERE "gameId" = p."gameId")`;
  const fields = new Map(
    rows.map(({ gameId, overall }) => [gameId, STORED.overall.read(JSON.parse(overall))]),
  );
  return ({ gameId, contestantId, masterpoints, earlierAward }) => {
    const id = idInField(0, contestantId);
    const award = fields.get(gameId)?.find(({ contestant }) => contestant === id)?.masterpoints;
    const atClub = roundAward((masterpoints ?? 0) + (earlierAward ?? 0));
    return award && award.amount > atClub ? award : null;
  };
}
