import type { Metadata } from "next";
import { Fragment, type ReactNode } from "react";
import { Empty, Page, Section } from "@/app/_components/page-frame";
import { PrintButton } from "@/app/_components/print-button";
import { type ReKeyingSheet, reKeyingSheet } from "@/lib/club/export/re-keying";
import { showDate, showTime } from "@/lib/dates/local-date";
import type { SheetSection } from "@/lib/formats/acblscore/re-keying";
import { isTeamGame } from "@/lib/games/plan";
import { METHOD_NAMES } from "@/lib/games/scoring-names";
import { load } from "@/lib/web/context";
import { Matches, Names, Scores, Totals } from "./tables";

export const metadata: Metadata = { title: "Re-keying sheet" };

function Setup({ sheet }: { sheet: ReKeyingSheet }): ReactNode {
  const { game, settings, movements, sections } = sheet;
  const teams = isTeamGame({ settings });
  const strats = settings.strats?.map(
    ({ name, limit }) => `${name} ${limit === null ? "open" : `to ${limit}`}`,
  );
  const facts = [
    ["Date", `${showDate(game.date)}, ${showTime(game.time)}`],
    ["Event", game.title],
    ["Rating", game.kind.name],
    [
      "Scoring",
      `${METHOD_NAMES[settings.method]}, ${settings.winners === 2 ? "two winners" : "one winner"}`,
    ],
    ["Strats", strats?.join(", ") || "None"],
    ...sections.map(({ name, pairs, boards }) => {
      const movement = movements.find(({ section }) => section === name);
      const size = teams
        ? `${pairs.length} teams`
        : `${pairs.length} pairs, ${boards.length} boards`;
      const rounds =
        movement && `${movement.name}, ${movement.rounds} rounds of ${movement.boardsPerRound}`;
      return [`Section ${name}`, rounds ? `${size}. ${rounds}` : size];
    }),
  ];
  return (
    <dl className="card grid grid-cols-[auto_1fr] gap-x-6 gap-y-1">
      {facts.map(([term, value]) => (
        <Fragment key={term}>
          <dt className="text-muted">{term}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Instructions({ sheet }: { sheet: ReKeyingSheet }): ReactNode {
  const each = (Table: (props: { section: SheetSection }) => ReactNode): ReactNode =>
    sheet.sections.map((section) => (
      <Fragment key={section.name}>
        {sheet.sections.length > 1 && <h3>Section {section.name}</h3>}
        <Table section={section} />
      </Fragment>
    ));
  return (
    <>
      <Section title="1. Set up the game">
        <Setup sheet={sheet} />
      </Section>
      <Section title="2. Enter the names">{each(Names)}</Section>
      <Section title="3. Enter the scores">
        {isTeamGame(sheet) ? <Matches matches={sheet.matches} /> : each(Scores)}
      </Section>
      <Section title="4. Adjust, and check the totals">{each(Totals)}</Section>
    </>
  );
}

export default async function ReKeyingPage(props: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await props.params;
  const sheet = await load((ctx) => reKeyingSheet(ctx, id));
  const ready = sheet !== null && sheet.sections.length > 0;
  return (
    <Page
      title="Re-keying sheet"
      lead="For typing into ACBLscore. It names hidden members too, so do not post it."
      back={{ href: `/direct/${id}/export`, label: "Export" }}
      actions={ready && <PrintButton />}
    >
      {ready ? (
        <Instructions sheet={sheet} />
      ) : (
        <Empty>The sheet will be ready once play is over.</Empty>
      )}
    </Page>
  );
}
