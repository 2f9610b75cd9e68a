import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Empty, Page, Section } from "@/app/_components/page-frame";
import { Suited } from "@/app/_components/suited";
import type { BoardChoice } from "@/lib/club/rulings/board-choices";

/** The value of `seating` for a call about no particular board. */
export const NO_BOARD = "none";

interface Props {
  gameId: string;
  /** The page itself, which takes `board` and then `seating`. */
  path: string;
  choices: BoardChoice[];
  board: string | undefined;
}

function TablesOnBoard({ path, choices, board }: Props): ReactNode {
  return (
    <Page
      title={`Board ${board}: which table?`}
      back={{ href: path, label: "Other boards" }}
      narrow
    >
      <ul className="grid gap-2">
        {choices.map(({ seatingId, table, round, sides, result }) => (
          <li key={seatingId}>
            <Link
              href={`${path}?seating=${encodeURIComponent(seatingId)}`}
              className="card py-3 sm:py-3"
            >
              <span className="block font-semibold text-accent">{sides}</span>
              <span className="text-sm text-muted">
                <Suited>
                  {[table, round && `round ${round}`, result].filter(Boolean).join(" · ")}
                </Suited>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Page>
  );
}

function InPlay({ path, choices }: Props): ReactNode {
  const inPlay = choices.filter((choice) => choice.inPlay);
  const tables = [...new Set(inPlay.map(({ table }) => table))];
  if (tables.length === 0) return null;
  return (
    <Section title="On the tables now">
      <ul className="rows">
        {tables.map((name) => (
          <li key={name} className="flex items-center gap-3">
            <span className="w-20 shrink-0 font-semibold">{name}</span>
            <span className="flex flex-wrap gap-2">
              {inPlay
                .filter(({ table }) => table === name)
                .map(({ seatingId, board }) => (
                  <Link
                    key={seatingId}
                    href={`${path}?seating=${encodeURIComponent(seatingId)}`}
                    aria-label={`${name}, board ${board}`}
                    className="btn w-14 px-0"
                  >
                    {board}
                  </Link>
                ))}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** Finds the board and the table: in one tap if it is being played now, and otherwise in two. */
export function BoardPicker(props: Props): ReactNode {
  const { gameId, path, choices } = props;
  const on = (board: number): BoardChoice[] => choices.filter((choice) => choice.board === board);
  const chosen = on(Number(props.board));
  if (chosen.length > 0) return <TablesOnBoard {...props} choices={chosen} />;

  const boards = [...new Set(choices.map(({ board }) => board))].sort((a, b) => a - b);
  const hrefOf = (board: number): string => {
    const [only, another] = on(board);
    return only && !another
      ? `${path}?seating=${encodeURIComponent(only.seatingId)}`
      : `${path}?board=${board}`;
  };
  return (
    <Page title="Which board?" back={{ href: `/direct/${gameId}/calls`, label: "Calls" }} narrow>
      <InPlay {...props} />
      {boards.length === 0 ? (
        <Empty>This game has no boards until its players are seated.</Empty>
      ) : (
        <Section title="Any board">
          <div className="grid grid-cols-6 gap-1.5 sm:grid-cols-9">
            {boards.map((board) => (
              <Link
                key={board}
                href={hrefOf(board)}
                aria-label={`Board ${board}`}
                className="btn px-0"
              >
                {board}
              </Link>
            ))}
          </div>
        </Section>
      )}
      <Link href={`${path}?seating=${NO_BOARD}`} className="btn w-full">
        It is not about a board
      </Link>
    </Page>
  );
}
