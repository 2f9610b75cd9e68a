/** Which masterpoint constants apply on a date. It does not authorize. */
import type { Tx } from "@/lib/db/client";
import { DEFAULT_MASTERPOINT_TABLE, type MasterpointTable } from "@/lib/scoring/masterpoints/table";
import { STORED } from "@/lib/stored/columns";
import { fromJson } from "../json";

/** The club's latest revision on or before `date`. Ours stand in for whatever it does not hold. */
export async function masterpointTableOn(tx: Tx, date: string): Promise<MasterpointTable> {
  const revision = await tx.masterpointRevision.findFirst({
    where: { asOf: { lte: date } },
    orderBy: { asOf: "desc" },
  });
  if (!revision) return DEFAULT_MASTERPOINT_TABLE;
  const own = fromJson(STORED.constants, revision.constants);
  return { asOf: revision.asOf, constants: { ...DEFAULT_MASTERPOINT_TABLE.constants, ...own } };
}
