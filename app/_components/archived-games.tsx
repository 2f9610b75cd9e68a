import type { ReactNode } from "react";
import type { ArchivedGame } from "@/lib/club/results/archive";
import { showDate } from "@/lib/dates/local-date";
import { joinNames } from "@/lib/games/names";
import { isTeamGame } from "@/lib/games/plan";
import { Link } from "./link";
import { StatusBadge } from "./status-badge";
import { Total } from "./total";

export function ArchivedGames({ games }: { games: ArchivedGame[] }): ReactNode {
  return (
    <ul className="rows">
      {games.map((game) => (
        <li key={game.id} className="relative grid gap-x-6 gap-y-1 md:grid-cols-2">
          <div>
            <Link
              href={`/games/${game.id}`}
              className="link font-semibold after:absolute after:inset-0"
            >
              {game.title}
            </Link>{" "}
            {game.status !== "published" && <StatusBadge status={game.status} />}
            <p className="text-sm text-muted">{showDate(game.date)}</p>
          </div>
          <ul aria-label="Winners" className="self-center text-sm">
            {game.winners.slice(0, 4).map((winner, index) => (
              <li key={index} className="flex justify-between gap-3">
                <span>
                  <span className="text-muted">
                    1st{winner.direction && ` ${winner.direction}`}
                  </span>{" "}
                  {joinNames(winner.names)}
                </span>
                <Total of={winner} teams={isTeamGame(game)} />
              </li>
            ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}
