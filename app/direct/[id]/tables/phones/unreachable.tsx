import type { ReactNode } from "react";
import { Notice } from "@/app/_components/notice";
import { isLoopback, tableLink } from "@/lib/web/table-link";

/** Says so when the codes lead to an address that no phone can reach. */
export async function Unreachable(): Promise<ReactNode> {
  if (!isLoopback(await tableLink(""))) return null;
  return (
    <Notice tone="warn">
      <p>
        Topboard is open to this computer only, so phones cannot use these codes. To let them in,
        start it again with <code>--lan</code>.
      </p>
    </Notice>
  );
}
