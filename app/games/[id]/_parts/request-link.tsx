import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import type { GameResults } from "@/lib/club/results/results";
import { correctionDeadline } from "@/lib/club/calls/correction-period";
import { currentContext } from "@/lib/web/context";

/** Shown while the club's correction period is open. */
export async function RequestLink({
  results: { game },
}: {
  results: GameResults;
}): Promise<ReactNode> {
  if (game.status === "playing") return null;
  const { db, now } = await currentContext();
  const deadline = await correctionDeadline(db, game.id);
  if (deadline && deadline < now) return null;
  return (
    <Link href={`/games/${game.id}/request`} className="btn">
      Ask for a correction or appeal
    </Link>
  );
}
