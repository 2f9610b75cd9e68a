import type { Metadata } from "next";
import type { ReactNode } from "react";
import { dealerOf, VULNERABILITY_NAMES, vulnerabilityOf } from "@/lib/bridge/board";
import { SEAT_NAMES } from "@/lib/bridge/seat";
import type { Seating } from "@/lib/games/plan";
import { range } from "@/lib/movement/layout";
import { loadPrintable, type Printable, PrintOut, type PrintProps, Slips } from "../print-out";

export const metadata: Metadata = { title: "Travelers" };

/** Lines that are tall enough to write on and still fit a page. More go on a second slip. */
const MOST_LINES = 26;

const BLANKS = ["Contract", "By", "Tricks", "NS +", "EW +"];

function Traveler({ game, lines }: { game: Printable; lines: Seating[] }): ReactNode {
  const { board, section } = lines[0] as Seating;
  return (
    <article className="space-y-[1.5mm]">
      <h2 className="text-[18pt]/none">
        Board {board}
        {game.plan.movements.length > 1 && `, section ${section}`}
      </h2>
      <p className="text-[10pt]">
        {SEAT_NAMES[dealerOf(board)]} deals · {VULNERABILITY_NAMES[vulnerabilityOf(board)]}
      </p>
      <table className="paper-table text-[10pt] whitespace-nowrap">
        <thead>
          <tr>
            {["NS", "EW", ...BLANKS].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ id, ns, ew }) => (
            <tr key={id} className="h-[7.5mm]">
              <th scope="row" className="w-0">
                {game.labelOf(ns)}
              </th>
              <td className="w-0">{game.labelOf(ew)}</td>
              {BLANKS.map((blank) => (
                <td key={blank} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="truncate text-[9pt] text-muted">{game.caption}</p>
    </article>
  );
}

/** A slip for each board in each section, in order of the North-South pairs. */
function slipsOf({ plan, sittings }: Printable): Seating[][] {
  const order = new Map(plan.contestants.map(({ id }, index) => [id, index]));
  const seatings = sittings.flatMap((sitting) => sitting.seatings);
  const boards = [...new Set(seatings.map(({ board }) => board))].sort((a, b) => a - b);
  return [...new Set(seatings.map(({ section }) => section))].flatMap((section) =>
    boards.flatMap((board) => {
      const lines = seatings
        .filter((seating) => seating.section === section && seating.board === board)
        .sort((a, b) => (order.get(a.ns) ?? 0) - (order.get(b.ns) ?? 0));
      return range(Math.ceil(lines.length / MOST_LINES)).map((slip) =>
        lines.slice(slip * MOST_LINES, (slip + 1) * MOST_LINES),
      );
    }),
  );
}

export default async function TravelersPage(props: PrintProps): Promise<ReactNode> {
  const game = await loadPrintable(props);
  const copies = Math.max(1, ...game.plan.movements.map((movement) => movement.copies ?? 1));
  const lead = `Cut them apart, and fold one into each board.${copies > 1 ? ` Print ${copies} copies, one for each copy of the boards.` : ""}`;
  return (
    <PrintOut gameId={game.gameId} title="Travelers" lead={lead}>
      <Slips>
        {slipsOf(game).map((lines) => (
          <Traveler key={lines[0]?.id} game={game} lines={lines} />
        ))}
      </Slips>
    </PrintOut>
  );
}
