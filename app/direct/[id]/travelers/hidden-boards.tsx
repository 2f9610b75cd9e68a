import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";

/** On a paper night a playing director's own results are not in, so only they can lift the veil. */
export function HiddenBoards({ gameId }: { gameId: string }): ReactNode {
  return (
    <>
      <p>You are playing, so each board stays hidden until your own result on it is in.</p>
      <Link href={`/direct/${gameId}/playing`} className="btn">
        I have finished playing
      </Link>
    </>
  );
}
