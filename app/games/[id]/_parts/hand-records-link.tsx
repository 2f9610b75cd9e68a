import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import type { GameResults } from "@/lib/club/results/results";

/** Nothing, unless the game has deals and some of its boards may be seen. */
export function HandRecordsLink({
  results: { game, record },
}: {
  results: GameResults;
}): ReactNode {
  if (!game.dealSetId || record.lines.length === 0) return null;
  return (
    <Link href={`/games/${game.id}/hands`} className="btn">
      Hand records
    </Link>
  );
}
