import type { Metadata } from "next";
import type { ReactNode } from "react";
import { boardsWaiting, roundsOf, spareBoards } from "@/lib/games/guides";
import { sectionCount, tableNumber } from "@/lib/games/names";
import type { SectionMovement } from "@/lib/games/plan";
import type { Sitting } from "@/lib/games/sittings";
import { range } from "@/lib/movement/layout";
import { nameRuns, showRuns } from "@/lib/movement/wording";
import { loadPrintable, type Printable, PrintOut, type PrintProps } from "../print-out";

export const metadata: Metadata = { title: "Board layout" };

const MOST_COLUMNS = 13;

interface GridProps {
  sittings: Sitting[];
  rounds: number[];
  numberOf: (table: number) => string;
}

function Grid({ sittings, rounds, numberOf }: GridProps): ReactNode {
  const tables = [...new Set(sittings.map(({ table }) => table))].sort((a, b) => a - b);
  const boardsAt = (table: number, round: number): string =>
    showRuns(sittings.flatMap((s) => (s.table === table && s.round === round ? s.boards : [])));
  return (
    <table className={`paper-table ${rounds.length > 9 ? "text-[9pt]" : "text-[12pt]"}`}>
      <thead>
        <tr>
          <th>Table</th>
          {rounds.map((round) => (
            <th key={round}>Round {round}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tables.map((table) => (
          <tr key={table}>
            <th scope="row">{numberOf(table)}</th>
            {rounds.map((round) => (
              <td key={round} className={round === 1 ? "font-bold" : undefined}>
                {boardsAt(table, round)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What to do with the boards that start on no table. */
function idleNotes(sittings: Sitting[], copies: number, numberOf: GridProps["numberOf"]): string[] {
  if (copies === 1) {
    return boardsWaiting(sittings).map(
      ({ boards, round, table }) =>
        `Keep ${nameRuns("board", boards)} ready for table ${numberOf(table)} in round ${round}.`,
    );
  }
  const spare = spareBoards(sittings, copies);
  return spare.length > 0 ? [`Keep the spare copies of ${nameRuns("board", spare)} ready.`] : [];
}

function Layout({ game, section }: { game: Printable; section: string }): ReactNode {
  const { movements } = game.plan;
  const movement: Partial<SectionMovement> =
    movements.find((each) => each.section === section) ?? {};
  const sittings = game.sittings.filter((sitting) => sitting.section === section);
  const rounds = roundsOf(sittings);
  const numberOf = (table: number): string =>
    tableNumber({ section, table }, sectionCount(game.sittings));
  const notes = [
    "Put out the boards as under Round 1.",
    ...idleNotes(sittings, movement.copies ?? 1, numberOf),
    ...(movement.notes ?? []),
  ];
  return (
    <article className="space-y-[4mm] not-last:break-after-page not-print:not-last:mb-12">
      <h2 className="text-[20pt]/none">
        Board layout{movements.length > 1 && `, section ${section}`}
      </h2>
      <p>{[game.caption, movement.name].filter(Boolean).join(" · ")}</p>
      <ul className="list-disc pl-[5mm]">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      {range(Math.ceil(rounds.length / MOST_COLUMNS)).map((part) => (
        <Grid
          key={part}
          sittings={sittings}
          numberOf={numberOf}
          rounds={rounds.slice(part * MOST_COLUMNS, (part + 1) * MOST_COLUMNS)}
        />
      ))}
    </article>
  );
}

export default async function BoardLayoutPage(props: PrintProps): Promise<ReactNode> {
  const game = await loadPrintable(props);
  return (
    <PrintOut
      gameId={game.gameId}
      title="Board layout"
      lead="Which boards belong at each table, round by round."
    >
      {[...new Set(game.sittings.map(({ section }) => section))].map((section) => (
        <Layout key={section} game={game} section={section} />
      ))}
    </PrintOut>
  );
}
