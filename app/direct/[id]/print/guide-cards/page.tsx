import type { Metadata } from "next";
import type { ReactNode } from "react";
import { engagementOf, roundsOf } from "@/lib/games/guides";
import { playerNames, sectionCount, tableNumber, titleOf } from "@/lib/games/names";
import type { Contestant } from "@/lib/games/plan";
import { seats } from "@/lib/games/sittings";
import { showRuns } from "@/lib/movement/wording";
import { loadPrintable, type Printable, PrintOut, type PrintProps, Slips } from "../print-out";

export const metadata: Metadata = { title: "Guide cards" };

function GuideCard({ game, pair }: { game: Printable; pair: Contestant }): ReactNode {
  const rounds = roundsOf(game.sittings.filter(({ section }) => section === pair.section));
  return (
    <article className="space-y-[1.5mm]">
      <h2 className="text-[18pt]/none">{titleOf(pair, false)}</h2>
      <p className="truncate font-semibold">{playerNames(pair) || "\u00a0"}</p>
      <table className={`paper-table ${rounds.length > 26 ? "text-[8pt]" : "text-[11pt]"}`}>
        <thead>
          <tr>
            {["Round", "Table", "Sit", "Against", "Boards"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.map((round) => {
            const due = engagementOf(game.sittings, pair.id, round);
            return (
              <tr key={round}>
                <th scope="row" className="font-normal">
                  {round}
                </th>
                {due ? (
                  <>
                    <td className="font-bold">{tableNumber(due, sectionCount(game.sittings))}</td>
                    <td className="font-bold">{due.side}</td>
                    <td>{game.labelOf(due.opponent)}</td>
                    <td>{showRuns(due.boards)}</td>
                  </>
                ) : (
                  <td colSpan={4}>Sit out</td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className="truncate text-[9pt] text-muted">{game.caption}</p>
    </article>
  );
}

export default async function GuideCardsPage(props: PrintProps): Promise<ReactNode> {
  const game = await loadPrintable(props);
  const pairs = game.plan.contestants.filter(
    ({ id, withdrawnFrom }) =>
      !withdrawnFrom && game.sittings.some((sitting) => seats(sitting, id)),
  );
  return (
    <PrintOut
      gameId={game.gameId}
      title="Guide cards"
      lead="Cut them apart, and give one to each pair."
    >
      <Slips>
        {pairs.map((pair) => (
          <GuideCard key={pair.id} game={game} pair={pair} />
        ))}
      </Slips>
    </PrintOut>
  );
}
