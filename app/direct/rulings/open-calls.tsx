import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Section } from "@/app/_components/page-frame";
import { CallBadge } from "@/app/_components/wizard/ruling-sheet";
import { callsNeedingDirector } from "@/lib/club/rulings/book";
import { showDate } from "@/lib/dates/local-date";
import { load } from "@/lib/web/context";

/** Across all games, so that an appeal made after the night is not missed. */
export async function OpenCalls(): Promise<ReactNode> {
  const calls = await load(callsNeedingDirector);
  if (calls.length === 0) return null;
  return (
    <Section title="Calls that still need a director">
      <ul className="rows">
        {calls.map(({ id, gameId, title, status, place, game, date }) => (
          <li key={id} className="relative flex items-center justify-between gap-3">
            <div>
              <Link
                href={`/direct/${gameId}/calls/${id}`}
                className="link font-semibold after:absolute after:inset-0"
              >
                {title}
              </Link>
              <p className="text-sm text-muted">
                {game}, {showDate(date, "short")} · {place}
              </p>
            </div>
            <CallBadge status={status} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
