import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Empty } from "@/app/_components/page-frame";
import { hasRole } from "@/lib/club/context";
import { currentContext } from "@/lib/web/context";

/** For a sign-in whose address is on no member's record. */
export async function NotAMember(): Promise<ReactNode> {
  const manages = hasRole((await currentContext()).actor, "manager");
  return (
    <Empty>
      <p>
        No one on the roster has your email address. To book games and see your results here,{" "}
        {manages ? "put it on your own record." : "ask a manager to put it on your record."}
      </p>
      {manages && (
        <Link href="/manage/members" className="btn btn-primary">
          Open the roster
        </Link>
      )}
    </Empty>
  );
}
