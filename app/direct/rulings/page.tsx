import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Bar } from "@/app/_components/bar";
import { DataTable } from "@/app/_components/data-table";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { Empty, Page, Section } from "@/app/_components/page-frame";
import { RepairCalls } from "@/app/_components/repair-calls";
import { Suited } from "@/app/_components/suited";
import { CallBadge } from "@/app/_components/wizard/ruling-sheet";
import { byRepair } from "@/lib/calls/by-repair";
import { titleOfKind } from "@/lib/calls/kinds";
import { bookDirectors, type BookRow, countByKind, searchCalls } from "@/lib/club/rulings/book";
import { showDate } from "@/lib/dates/local-date";
import { isUserError } from "@/lib/errors/user-error";
import { showLaws } from "@/lib/laws/engine/procedure";
import { currentContext, load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";
import { counted } from "@/lib/wording/counted";
import { SearchForm } from "./search-form";

export const metadata: Metadata = { title: "Rulings book" };

const PAGE_SIZE = 50;

interface Found {
  entries: BookRow[];
  search: Record<string, string>;
}

function hrefOf(search: Record<string, string>): string {
  return `/direct/rulings?${new URLSearchParams(search)}`;
}

function Chart({ entries, search }: Found): ReactNode {
  const counts = countByKind(entries);
  const most = counts[0]?.count ?? 1;
  if (counts.length === 0) return null;
  return (
    <Section title="What comes up most">
      <DataTable label="Calls of each kind">
        <thead>
          <tr>
            <th>Kind</th>
            <th className="num">Calls</th>
            <td className="w-1/3" />
          </tr>
        </thead>
        <tbody>
          {counts.map(({ kind, count }) => (
            <tr key={kind}>
              <th scope="row" className="font-normal">
                <Link href={hrefOf({ ...search, kind })} className="link">
                  {titleOfKind(kind)}
                </Link>
              </th>
              <td className="num">{count}</td>
              <td>
                <Bar percent={(100 * count) / most} />
              </td>
            </tr>
          ))}
        </tbody>
      </DataTable>
    </Section>
  );
}

function CallRow({ row }: { row: BookRow }): ReactNode {
  return (
    <li className="relative">
      <Link
        href={`/direct/${row.gameId}/calls/${row.id}`}
        className="link font-semibold after:absolute after:inset-0"
      >
        {row.title}
      </Link>{" "}
      <CallBadge status={row.status} overridden={row.overridden} />
      <p>
        <Suited>{row.summary}</Suited>
      </p>
      <p className="text-sm text-muted">
        {[
          showDate(row.date, "medium"),
          row.place,
          row.laws.length > 0 && showLaws(row.laws),
          row.director,
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
    </li>
  );
}

function BookRows({ entries, search, skip }: Found & { skip: number }): ReactNode {
  const next = skip + PAGE_SIZE;
  const groups = byRepair(entries);
  return (
    <Section title={counted(groups.length, "call")}>
      <ul className="rows">
        {groups.slice(skip, next).map((calls) => {
          const [{ id, date, game, director }] = calls;
          const detail = [showDate(date, "medium"), game, director].filter(Boolean).join(" · ");
          return (
            <RepairCalls key={id} calls={calls} detail={detail}>
              {calls.map((row) => (
                <CallRow key={row.id} row={row} />
              ))}
            </RepairCalls>
          );
        })}
      </ul>
      {next < groups.length && (
        <Link href={hrefOf({ ...search, skip: String(next) })} className="btn">
          Older calls
        </Link>
      )}
    </Section>
  );
}

export default async function RulingsBookPage(props: { searchParams: Query }): Promise<ReactNode> {
  const { skip, ...query } = await queryOf(props.searchParams);
  const search = Object.fromEntries(
    Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  );
  const directors = await load(bookDirectors);
  const found = await searchCalls(await currentContext(), search).catch((error: unknown) => {
    if (isUserError(error)) return error.message;
    throw error;
  });
  const entries = typeof found === "string" ? [] : found;
  return (
    <Page
      title="Rulings book"
      lead="Every director call in every game."
      back={{ href: "/direct", label: "Direct" }}
      actions={
        entries.length > 0 && (
          <a
            href={`/direct/rulings/export?${new URLSearchParams(search)}`}
            download
            className="btn"
          >
            Download CSV
          </a>
        )
      }
    >
      <SearchForm key={hrefOf(search)} search={search} directors={directors} />
      {typeof found === "string" && <Notice tone="error">{found}</Notice>}
      {found.length === 0 && (
        <Empty>
          {Object.keys(search).length > 0
            ? "No call matches that search."
            : "No calls yet. Each one you rule in a game is kept here."}
        </Empty>
      )}
      {entries.length > 0 && (
        <div className="grid items-start gap-6 lg:grid-cols-[2fr_3fr]">
          <Chart entries={entries} search={search} />
          <BookRows entries={entries} search={search} skip={Math.max(0, Number(skip) || 0)} />
        </div>
      )}
    </Page>
  );
}
