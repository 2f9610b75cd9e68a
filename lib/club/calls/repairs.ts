import type { RepairOfCall } from "@/lib/calls/by-repair";
import type { Tx } from "@/lib/db/client";

/** By call id, for the calls that repairs made in these games. It does not authorize. */
export async function repairsOfCalls(
  tx: Tx,
  gameIds: string[],
): Promise<Map<string, RepairOfCall>> {
  const repairs = await tx.repair.findMany({
    where: { gameId: { in: [...new Set(gameIds)] } },
    select: { id: true, summary: true, callIds: true },
  });
  return new Map(repairs.flatMap(({ callIds, ...repair }) => callIds.map((id) => [id, repair])));
}
