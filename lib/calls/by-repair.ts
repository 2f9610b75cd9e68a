/** A repair rules on each of its boards by a call of its own. A list tells of them as one. */
import { groupBy } from "@/lib/equality/group-by";
import type { CallStatus } from "./status";

export interface RepairOfCall {
  id: string;
  summary: string;
}

export interface ListedCall {
  id: string;
  status: CallStatus;
  overridden: boolean;
  /** The repair that made the call, if one did. */
  repair: RepairOfCall | null;
}

/** In the order of each group's first call. One that was appealed or overridden stands alone. */
export function byRepair<Call extends ListedCall>(calls: Call[]): [Call, ...Call[]][] {
  const groups = groupBy(calls, ({ id, status, overridden, repair }) =>
    repair && !overridden && (status === "ruled" || status === "withdrawn")
      ? `${status} ${repair.id}`
      : id,
  );
  return [...groups.values()] as [Call, ...Call[]][];
}
