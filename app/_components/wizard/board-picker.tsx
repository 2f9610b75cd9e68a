/** Finds the board and the table: in one tap if it is being played now, and otherwise in two. */
import type { ReactNode } from "react";
import { showResult } from "@/lib/bridge/result";
import type { Desk, SavedCall } from "@/lib/calls/desk";
import { showSides } from "@/lib/calls/location";
import { sectionCount, tableName } from "@/lib/games/names";
import type { Line } from "@/lib/games/record";
import { Empty, Page, Section } from "../page-frame";
import { Suited } from "../suited";
import { DeviceLink, NO_BOARD } from "./device-link";

interface Choices {
  desk: Desk;
  lines: Line[];
}

function TablesOnBoard({ desk, lines }: Choices): ReactNode {
  const sections = sectionCount(desk.record.lines);
  return (
    <Page title={`Board ${lines[0]?.board}: which table?`} narrow>
      <ul className="grid gap-2">
        {lines.map((line) => {
          const { id, round, result } = line;
          const about = [
            tableName(line, sections),
            round && `round ${round}`,
            result && showResult(result),
          ];
          return (
            <li key={id}>
              <DeviceLink query={{ seating: id }} className="card py-3 sm:py-3">
                <span className="block font-semibold text-accent">
                  {showSides(desk.record, line)}
                </span>
                <span className="text-sm text-muted">
                  <Suited>{about.filter(Boolean).join(" · ")}</Suited>
                </span>
              </DeviceLink>
            </li>
          );
        })}
      </ul>
      <DeviceLink query={{}} className="btn">
        Other boards
      </DeviceLink>
    </Page>
  );
}

function InPlay({ desk, lines }: Choices): ReactNode {
  const sections = sectionCount(desk.record.lines);
  const inPlay = lines.filter(({ id }) => desk.inPlay.includes(id));
  const tables = [...new Set(inPlay.map((line) => tableName(line, sections)))];
  if (tables.length === 0) return null;
  return (
    <Section title="On the tables now">
      <ul className="rows">
        {tables.map((name) => (
          <li key={name} className="flex items-center gap-3">
            <span className="w-20 shrink-0 font-semibold">{name}</span>
            <span className="flex flex-wrap gap-2">
              {inPlay
                .filter((line) => tableName(line, sections) === name)
                .map(({ id, board }) => (
                  <DeviceLink
                    key={id}
                    query={{ seating: id }}
                    aria-label={`${name}, board ${board}`}
                    className="btn w-14 px-0"
                  >
                    {board}
                  </DeviceLink>
                ))}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

interface Props {
  desk: Desk;
  board: number;
  /** A table's call, which limits the choice to that table. */
  call?: SavedCall;
  children: ReactNode;
}

export function BoardPicker({ desk, board, call, children }: Props): ReactNode {
  const table = call?.table ?? null;
  const sections = sectionCount(desk.record.lines);
  const lines = desk.record.lines
    .filter((line) => table === null || tableName(line, sections) === table)
    .sort(
      (a, b) =>
        a.section.localeCompare(b.section) || (a.table ?? 0) - (b.table ?? 0) || a.board - b.board,
    );
  const on = (number: number): Line[] => lines.filter((line) => line.board === number);
  if (on(board).length > 0) return <TablesOnBoard desk={desk} lines={on(board)} />;

  const named = lines.find(({ id }) => id === call?.seatingId);
  const boards = [...new Set(lines.map((line) => line.board))].sort((a, b) => a - b);
  const queryOf = (number: number): Record<string, string> => {
    const [only, another] = on(number);
    return only && !another ? { seating: only.id } : { board: String(number) };
  };
  return (
    <Page
      title="Which board?"
      back={{ href: `/direct/${desk.gameId}/calls`, label: "Calls" }}
      narrow
    >
      {children}
      {named && (
        <DeviceLink query={{ seating: named.id }} className="btn btn-primary w-full">
          Board {named.board}, as the table said
        </DeviceLink>
      )}
      <InPlay desk={desk} lines={lines} />
      {boards.length === 0 ? (
        <Empty>This game has no boards until its players are seated.</Empty>
      ) : (
        <Section title="Any board">
          <div className="grid grid-cols-6 gap-1.5 sm:grid-cols-9">
            {boards.map((number) => (
              <DeviceLink
                key={number}
                query={queryOf(number)}
                aria-label={`Board ${number}`}
                className="btn px-0"
              >
                {number}
              </DeviceLink>
            ))}
          </div>
        </Section>
      )}
      <DeviceLink query={{ seating: NO_BOARD }} className="btn w-full">
        It is not about a board
      </DeviceLink>
    </Page>
  );
}
