import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { Empty, Page, Section } from "@/app/_components/page-frame";
import { overallResult } from "@/lib/club/scoring/overall";
import { showDate } from "@/lib/dates/local-date";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";
import { FieldTable } from "./field-table";

export const metadata: Metadata = { title: "Overall result" };

const PAIRS_A_PAGE = 100;

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Query;
}

function Pager({ page, pages }: { page: number; pages: number }): ReactNode {
  if (pages === 1) return null;
  return (
    <nav aria-label="Pages of the field" className="flex flex-wrap items-center gap-3">
      {page > 1 && (
        <Link href={`?page=${page - 1}#field`} className="btn">
          Higher places
        </Link>
      )}
      {page < pages && (
        <Link href={`?page=${page + 1}#field`} className="btn">
          Lower places
        </Link>
      )}
      <span className="text-muted">
        Page {page} of {pages}
      </span>
    </nav>
  );
}

export default async function OverallPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { id } = await params;
  const result = await load((ctx) => overallResult(ctx, id));
  const back = { href: `/games/${id}`, label: "Our club's result" };
  if (!result) {
    return (
      <Page title="Overall result" back={back} narrow>
        <Empty>
          There is none yet. It appears once our game is over and the director has added the other
          clubs&apos; results.
        </Empty>
      </Page>
    );
  }

  const { game, clubs, rows, pairs } = result;
  const pages = Math.max(1, Math.ceil(pairs / PAIRS_A_PAGE));
  const asked = Math.trunc(Number((await queryOf(searchParams)).page)) || 1;
  const page = Math.min(Math.max(asked, 1), pages);
  const field = `${pairs} pairs in ${clubs.length} games`;
  return (
    <Page
      title="Overall result"
      lead={`${game.title} · ${showDate(game.date)} · ${field}`}
      back={back}
    >
      <Notice>
        Each board is compared with every table that played it, so scores differ from the
        club&apos;s own. Places and awards are estimates from the results received so far: the
        organizer&apos;s are the official ones.
      </Notice>
      <Section title="Our pairs">
        <FieldTable
          label="Our pairs in the field"
          result={result}
          rows={[...rows.filter(({ ours }) => ours), ...result.unranked]}
        />
      </Section>
      <div id="field">
        <Section title="The whole field">
          <FieldTable
            label="The whole field"
            result={result}
            rows={rows.slice((page - 1) * PAIRS_A_PAGE, page * PAIRS_A_PAGE)}
            withClubs
          />
          <Pager page={page} pages={pages} />
        </Section>
      </div>
    </Page>
  );
}
