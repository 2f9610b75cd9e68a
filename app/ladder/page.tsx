import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Bar } from "@/app/_components/bar";
import { DataTable } from "@/app/_components/data-table";
import { Link } from "@/app/_components/link";
import { Empty, Page } from "@/app/_components/page-frame";
import { PeriodPicker } from "@/app/_components/period-picker";
import { PlayerLink } from "@/app/_components/player-link";
import { race, type RaceKind, RACES } from "@/lib/club/history/races";
import { showPercent, showPlace } from "@/lib/games/figures";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";

export const metadata: Metadata = {
  title: "Races",
  description: "The masterpoint race, the best averages and the strength ratings.",
};

const WORDING: Record<RaceKind, { name: string; show: (value: number) => string; note: string }> = {
  masterpoints: {
    name: "Masterpoints",
    show: (value) => value.toFixed(2),
    note: "Official awards where the club has them, and otherwise estimates.",
  },
  average: {
    name: "Average",
    show: showPercent,
    note: "The average percentage in matchpoint games.",
  },
  strength: {
    name: "Strength",
    show: (value) => value.toFixed(1),
    note: "The percentage a player could expect with an equal partner in an average field. It allows for who they played with and against.",
  },
};

export default async function LadderPage({
  searchParams,
}: {
  searchParams: Query;
}): Promise<ReactNode> {
  const asked = await queryOf(searchParams);
  const { kind, period, years, least, rows } = await load((ctx) => race(ctx, asked));
  const { name, show, note } = WORDING[kind];
  const best = rows[0]?.value ?? 1;
  return (
    <Page title="Races" back={{ href: "/results", label: "Results" }} narrow>
      <nav aria-label="Races" className="flex flex-wrap gap-1.5 sm:gap-2">
        {RACES.map((each) => (
          <Link
            key={each}
            href={`?${new URLSearchParams({ race: each, ...period })}`}
            aria-current={each === kind ? "page" : undefined}
            className={`btn max-sm:grow max-sm:px-1 max-sm:text-sm ${each === kind ? "btn-primary" : ""}`}
          >
            {WORDING[each].name}
          </Link>
        ))}
      </nav>
      <div className="space-y-3">
        <p className="text-sm text-muted">
          {note} {least > 1 && `It takes ${least} games to appear.`}
        </p>
        <PeriodPicker period={period} years={years} keep={{ race: kind }} />
      </div>
      {rows.length === 0 ? (
        <Empty>No one qualifies in this period. Only published games count.</Empty>
      ) : (
        <DataTable label={name}>
          <thead>
            <tr>
              <th>
                <span className="sr-only">Place</span>
              </th>
              <th>Player</th>
              <th className="num max-sm:hidden">Games</th>
              <th className="num sm:w-40">{kind === "masterpoints" ? "Points" : name}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                <td className="w-10 font-semibold">{showPlace(row)}</td>
                <th scope="row" className="relative font-normal">
                  <PlayerLink player={row.player} className="after:absolute after:inset-0" />
                  <span className="block text-xs text-muted sm:hidden">
                    {row.games} {row.games === 1 ? "game" : "games"}
                  </span>
                </th>
                <td className="num max-sm:hidden">{row.games}</td>
                <td className="num py-1! font-semibold">
                  {show(row.value)}
                  <Bar
                    percent={kind === "masterpoints" ? (100 * row.value) / best : row.value}
                    midline={kind !== "masterpoints"}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </DataTable>
      )}
    </Page>
  );
}
