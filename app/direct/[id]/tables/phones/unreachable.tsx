import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { reachOf } from "@/lib/addresses/reach";
import { getComputer } from "@/lib/club/computer/controls";
import { hasRole } from "@/lib/club/context";
import { currentContext } from "@/lib/web/context";
import { phoneOrigin } from "@/lib/web/table-link";

/** Says so when the codes lead to an address that no phone can reach. */
export async function Unreachable(): Promise<ReactNode> {
  if (reachOf(await phoneOrigin()) !== "computer") return null;
  if (getComputer().listening().open) {
    return (
      <Notice tone="warn">
        This computer is on no network, so phones cannot use these codes. Join the room’s wifi, and
        load this page again.
      </Notice>
    );
  }
  const isManager = hasRole((await currentContext()).actor, "manager");
  return (
    <Notice tone="warn">
      <p>
        Topboard is open to this computer only, so phones cannot use these codes.{" "}
        {isManager ? (
          <Link href="/manage/computer" className="link">
            Let the room’s phones in
          </Link>
        ) : (
          "A manager can let them in, under Manage."
        )}
      </p>
    </Notice>
  );
}
