import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Section } from "@/app/_components/page-frame";
import { hasRole } from "@/lib/club/context";
import { latestImports } from "@/lib/club/import/remove-import";
import { showDate } from "@/lib/dates/local-date";
import { load } from "@/lib/web/context";

/** For a manager, who may remove one. */
export async function LatestImports(): Promise<ReactNode> {
  const games = await load((ctx) => (hasRole(ctx.actor, "manager") ? latestImports(ctx) : []));
  if (games.length === 0) return null;
  return (
    <Section title="Latest imports">
      <ul className="rows">
        {games.map(({ id, title, date }) => (
          <li key={id} className="flex items-center justify-between gap-3">
            <Link href={`/direct/${id}`} className="link min-w-0">
              {title}, {showDate(date, "medium")}
            </Link>
            <Link href={`/direct/import/remove/${id}`} className="btn">
              Remove<span className="sr-only"> {title}</span>
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
