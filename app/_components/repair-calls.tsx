import type { ReactNode } from "react";
import type { ListedCall } from "@/lib/calls/by-repair";
import { CallBadge } from "./wizard/ruling-sheet";

interface Props {
  calls: [ListedCall, ...ListedCall[]];
  detail?: string;
  /** A list item for each of the calls. */
  children: ReactNode;
}

/** One item in a list of calls. Where a repair ruled on several boards, it opens to show each. */
export function RepairCalls({ calls, detail, children }: Props): ReactNode {
  if (calls.length === 1) return children;
  const [{ repair, status }] = calls;
  return (
    <li>
      <span className="font-semibold">{repair?.summary}</span> <CallBadge status={status} />
      {detail && <p className="text-sm text-muted">{detail}</p>}
      <details>
        <summary>Its {calls.length} adjusted scores</summary>
        <ul className="space-y-4 pb-2">{children}</ul>
      </details>
    </li>
  );
}
