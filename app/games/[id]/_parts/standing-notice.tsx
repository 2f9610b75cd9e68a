import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import type { GameResults } from "@/lib/club/results/results";

/** How far the results can be relied on, and why any of them are held back. */
export function StandingNotice({ results }: { results: GameResults }): ReactNode {
  const { game, scored, hiddenBoards, publications } = results;
  const shown = scored.standings.length > 0;
  const notes = [
    game.status === "playing" &&
      (shown
        ? "This game is in play. Only directors can see these results."
        : "This game is in play. The results appear here when it ends."),
    game.status === "finished" &&
      "These results are provisional until the director publishes them.",
    shown &&
      hiddenBoards.length > 0 &&
      `${hiddenBoards.length > 3 ? "Some boards are" : `Board ${hiddenBoards.join(" and ")} is`} not shown, because others have yet to play the same cards.`,
    publications.length > 1 && (
      <>
        These results have been{" "}
        <Link href="#corrections" className="link">
          corrected
        </Link>{" "}
        since they were first published.
      </>
    ),
  ].filter(Boolean);
  if (notes.length === 0) return null;
  return (
    <Notice>
      {notes.map((note, index) => (
        <p key={index}>{note}</p>
      ))}
    </Notice>
  );
}
