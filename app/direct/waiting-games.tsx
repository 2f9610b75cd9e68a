import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { hasRole } from "@/lib/club/context";
import { waitingGames } from "@/lib/club/results/rescore";
import { showDate } from "@/lib/dates/local-date";
import { currentContext } from "@/lib/web/context";

/** Changes that are saved and not yet published: every game's, or one's. */
export async function WaitingGames({ gameId }: { gameId?: string }): Promise<ReactNode> {
  const ctx = await currentContext();
  if (!hasRole(ctx.actor, "director")) return null;
  const games = (await waitingGames(ctx)).filter(({ id }) => !gameId || id === gameId);
  return games.map(({ id, title, date }) => (
    <div key={id} className="mb-6 print:hidden [body:has([data-rescore])_&]:hidden">
      <Notice tone="warn">
        <p>
          A change to {title}, {showDate(date, "medium")}, is saved but not yet published.{" "}
          <Link href={`/direct/${id}/publish`} className="link text-ink">
            Check the figures
          </Link>
        </p>
      </Notice>
    </div>
  ));
}
