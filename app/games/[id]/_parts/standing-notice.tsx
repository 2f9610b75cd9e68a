import type { ReactNode } from "react";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import type { GameResults } from "@/lib/club/results/results";
import { isAtHall } from "@/lib/games/keeper";
import { isTeamGame } from "@/lib/games/plan";

/** How far the results can be relied on, and why any of them are held back. */
export function StandingNotice({ results }: { results: GameResults }): ReactNode {
  const { game, scored, hiddenBoards, publications } = results;
  const teams = isTeamGame(results.record);
  const duringPlay = teams
    ? "Each match appears as it ends, and the boards when the game is over."
    : scored.standings.length > 0
      ? "Only directors can see these results."
      : "The results appear here when it ends.";
  const notes = [
    game.status === "playing" &&
      `This game is in play${isAtHall(game) ? " at the hall" : ""}. ${duringPlay}`,
    game.status === "finished" &&
      "These results are provisional until the director publishes them.",
    game.status !== "playing" &&
      hiddenBoards.length > 0 &&
      `${hiddenBoards.length > 3 ? "Some boards are" : `Board ${hiddenBoards.join(" and ")} is`} not shown, because others have yet to play the same cards.`,
    publications.some(({ reason }) => reason !== null) && (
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
