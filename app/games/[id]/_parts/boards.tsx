/** The ways into a game's boards: every board by number, and those with a ruling. */
import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Section } from "@/app/_components/page-frame";
import type { GameResults } from "@/lib/club/results/results";
import { contestantsById, nameOf } from "@/lib/games/names";
import { isTeamGame } from "@/lib/games/plan";
import { boardPath } from "./results";
import { RulingNote } from "./ruling-note";

export function boardsOf({ record }: GameResults): number[] {
  return [...new Set(record.lines.map(({ board }) => board))].sort((a, b) => a - b);
}

export function BoardLinks({
  results,
  current,
  pair,
}: {
  results: GameResults;
  current?: number;
  pair?: string;
}): ReactNode {
  return (
    <nav aria-label="Boards" className="flex flex-wrap gap-2 print:hidden">
      {boardsOf(results).map((board) => (
        <Link
          key={board}
          href={boardPath(results, board, pair)}
          aria-label={`Board ${board}`}
          aria-current={board === current ? "page" : undefined}
          className={`btn w-12 px-0 ${board === current ? "btn-primary" : ""}`}
        >
          {board}
        </Link>
      ))}
    </nav>
  );
}

export function RuledBoards({ results }: { results: GameResults }): ReactNode {
  const { record, game } = results;
  const ruled = record.lines
    .filter((line) => line.rulings.length > 0)
    .sort((a, b) => a.board - b.board);
  if (ruled.length === 0) return null;
  const contestants = contestantsById(record.contestants);
  const named = (id: string): string => {
    const contestant = contestants.get(id);
    return contestant ? nameOf(contestant, isTeamGame(record)) : "";
  };
  return (
    <Section title="Director's rulings">
      <ul className="rows">
        {ruled.map((line) => (
          <li key={line.id} className="space-y-2">
            <p>
              <Link href={boardPath(results, line.board)} className="link font-semibold">
                Board {line.board}
              </Link>{" "}
              <span className="text-sm text-muted">
                {named(line.ns)} against {named(line.ew)}
              </span>
            </p>
            <RulingNote gameId={game.id} line={line} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
