import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Empty, Page } from "@/app/_components/page-frame";
import { AUDIT_PAGE, readAudit } from "@/lib/club/audit";
import { getClub } from "@/lib/club/club";
import { showDate, showInstant } from "@/lib/dates/local-date";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";
import { BACK_TO_MANAGE } from "../back";

export const metadata: Metadata = { title: "Audit log" };

export default async function AuditPage({
  searchParams,
}: {
  searchParams: Query;
}): Promise<ReactNode> {
  const { before = "" } = await queryOf(searchParams);
  const lines = await load((ctx) =>
    readAudit(ctx, /^\d{1,9}$/.test(before) ? Number(before) : undefined),
  );
  const { timeZone } = await load(getClub);
  return (
    <Page title="Audit log" lead="Every change, newest first." back={BACK_TO_MANAGE} narrow>
      {lines.length === 0 && <Empty>Nothing earlier.</Empty>}
      <ul className="rows empty:hidden">
        {lines.map(({ id, at, who, summary, game }) => (
          <li key={id}>
            <p>{summary}</p>
            <p className="text-sm text-muted">
              {who} · {showInstant(at, timeZone)}
              {game && (
                <>
                  {" · "}
                  <Link href={`/direct/${game.id}`} className="link">
                    {game.title}, {showDate(game.date, "medium")}
                  </Link>
                </>
              )}
            </p>
          </li>
        ))}
      </ul>
      {lines.length === AUDIT_PAGE && (
        <Link href={`?before=${lines.at(-1)?.id}`} className="btn">
          Earlier changes
        </Link>
      )}
    </Page>
  );
}
