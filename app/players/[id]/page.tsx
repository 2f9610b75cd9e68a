import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { Figures } from "@/app/_components/figures";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { Empty, Page, Section } from "@/app/_components/page-frame";
import { PeriodPicker } from "@/app/_components/period-picker";
import { PlayerLink } from "@/app/_components/player-link";
import { showPeriod } from "@/lib/club/history/period";
import { type PlayerHistory, playerHistory } from "@/lib/club/history/player";
import { monthName } from "@/lib/dates/month";
import { showPercent } from "@/lib/games/figures";
import { load } from "@/lib/web/context";
import { type Query, queryOf } from "@/lib/web/query";
import { PercentChart } from "./percent-chart";
import { GamesTable, TallyTable } from "./tables";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Query;
}

const read = cache((id: string, year?: string, from?: string, to?: string) =>
  load((ctx) => playerHistory(ctx, id, { year, from, to })),
);

async function historyOf({ params, searchParams }: Props): Promise<PlayerHistory> {
  const { year, from, to } = await queryOf(searchParams);
  return read((await params).id, year, from, to);
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { name, total, period } = await historyOf(props);
  const average = total.average === null ? "" : `, averaging ${showPercent(total.average, 1)}`;
  return {
    title: name,
    description: `${showPeriod(period)}: ${total.games} ${total.games === 1 ? "game" : "games"}${average}.`,
  };
}

export default async function PlayerPage(props: Props): Promise<ReactNode> {
  const { name, hidden, period, years, games, total, partners, months, rating } =
    await historyOf(props);
  const strength = (
    <Link href="/ladder?race=strength" className="link">
      Strength now
    </Link>
  );
  return (
    <Page title={name} back={{ href: "/players", label: "Players" }}>
      {hidden && <Notice>Your name is hidden, so only you can see this page.</Notice>}
      <PeriodPicker period={period} years={years} />
      {games.length === 0 ? (
        <Empty>No published game in this period.</Empty>
      ) : (
        <>
          <Figures
            figures={[
              ["Games", total.games],
              ["Average", showPercent(total.average, 1) || "–"],
              [
                games.some((game) => game.masterpoints && !game.official)
                  ? "Masterpoints, estimated"
                  : "Masterpoints",
                total.masterpoints.toFixed(2),
              ],
              [strength, rating?.strength.toFixed(1) ?? "–"],
            ]}
          />
          <PercentChart games={games} />
          <div className="grid items-start gap-6 lg:grid-cols-2">
            <Section title="Games">
              <GamesTable games={games} />
            </Section>
            <div className="min-w-0 space-y-6">
              <Section title="Partners">
                <TallyTable
                  label="Partners"
                  heading="With"
                  rows={partners.map((row) => ({
                    ...row,
                    name: <PlayerLink player={row.player} />,
                  }))}
                />
              </Section>
              <Section title="Attendance">
                <TallyTable
                  label="Attendance by month"
                  heading="Month"
                  rows={months.toReversed().map((row) => ({
                    ...row,
                    name: `${monthName(row.month).slice(0, 3)} ${row.month.slice(0, 4)}`,
                  }))}
                />
              </Section>
            </div>
          </div>
        </>
      )}
    </Page>
  );
}
