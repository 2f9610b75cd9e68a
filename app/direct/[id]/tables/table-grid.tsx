import type { ReactNode } from "react";
import { Bar } from "@/app/_components/bar";
import { Link } from "@/app/_components/link";
import type { RoomOverview } from "@/lib/club/room/overview";
import { isDone } from "@/lib/games/line-state";
import { tableName } from "@/lib/games/names";
import { takesPlace } from "@/lib/games/room/play-order";
import { nameRuns } from "@/lib/movement/wording";

const BADGES = {
  silent: <span className="badge">No results yet</span>,
  playing: null,
  slow: <span className="badge badge-danger">Slow</span>,
  finished: <span className="badge badge-good">Finished</span>,
};

export function TableGrid({ room }: { room: RoomOverview }): ReactNode {
  return (
    <ul aria-label="Tables" className="grid grid-cols-2 gap-3 md:grid-cols-4">
      {room.tables.map((progress) => {
        const { sitting, done, skipped, state } = progress;
        const name = tableName(progress, room.sections);
        const inPlay = sitting.lines.find((line) => !isDone(line)) ?? sitting.lines.at(-1);
        return (
          <li
            key={name}
            className={`card flex flex-col gap-1 p-3 pb-0 ${state === "slow" ? "border-danger" : ""}`}
          >
            <h3 className="flex flex-wrap items-center justify-between gap-x-2">
              {name} {BADGES[state]}
            </h3>
            <p className="text-sm">
              Round {sitting.round}:{" "}
              {takesPlace(sitting) ? `${done} of ${sitting.lines.length}` : "no\u00a0play"}
            </p>
            <Bar percent={(100 * done) / sitting.lines.length} />
            {skipped.length > 0 && (
              <p className="text-xs text-warn">
                No result for{" "}
                {nameRuns(
                  "board",
                  skipped.toSorted((a, b) => a - b),
                )}
              </p>
            )}
            <Link
              href={`/direct/${room.state.game.id}/calls/new?seating=${encodeURIComponent(inPlay?.id ?? "")}`}
              className="link mt-auto flex min-h-12 items-center text-sm"
            >
              Rule on board&nbsp;{inPlay?.board}
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
