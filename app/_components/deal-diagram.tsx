/** A deal drawn as the four hands lie on the table. */
import type { ReactNode } from "react";
import { isVulnerable, type Vulnerability, VULNERABILITY_NAMES } from "@/lib/bridge/board";
import { type Card, rankOf, SUIT_SYMBOLS, suitOf, SUITS } from "@/lib/bridge/card";
import type { HandRecord } from "@/lib/bridge/deal";
import { type Seat, SEAT_NAMES, SEATS, sideOf } from "@/lib/bridge/seat";
import { Suited } from "./suited";

const GRID_CELLS: Record<Seat, string> = {
  N: "col-start-2 row-start-1",
  E: "col-start-3 row-start-2",
  S: "col-start-2 row-start-3",
  W: "col-start-1 row-start-2",
};

function Hand({ seat, cards }: { seat: Seat; cards: Card[] }): ReactNode {
  const spills = seat === "N" || seat === "S" ? "col-span-2" : "";
  return (
    <ul
      aria-label={SEAT_NAMES[seat]}
      className={`leading-snug whitespace-nowrap ${GRID_CELLS[seat]} ${spills}`}
    >
      {SUITS.map((suit) => {
        const ranks = cards.filter((card) => suitOf(card) === suit).map(rankOf);
        return (
          <li key={suit} className="[word-spacing:-0.04em]">
            <span className="inline-block w-[1.1em]">
              <Suited>{SUIT_SYMBOLS[suit]}</Suited>
            </span>
            {ranks.join(" ").replace("T", "10") || "—"}
          </li>
        );
      })}
    </ul>
  );
}

interface BoardFaceProps {
  board: number;
  dealer: Seat;
  vulnerable: Vulnerability;
}

/** The face of a duplicate board: vulnerable seats are red, and the dealer is underlined. */
export function BoardFace({ board, dealer, vulnerable }: BoardFaceProps): ReactNode {
  return (
    <div
      role="img"
      aria-label={`Board ${board}. Dealer ${SEAT_NAMES[dealer]}. ${VULNERABILITY_NAMES[vulnerable]}.`}
      className="grid size-[5em] shrink-0 grid-cols-[1.3em_1fr_1.3em] grid-rows-[1.3em_1fr_1.3em] overflow-hidden rounded-lg border border-edge bg-surface leading-none [print-color-adjust:exact]"
    >
      {SEATS.map((seat) => (
        <span
          key={seat}
          className={`grid place-items-center text-[0.8em] ${GRID_CELLS[seat]} ${isVulnerable(vulnerable, sideOf(seat)) ? "bg-danger text-surface" : "bg-sunken"} ${seat === dealer ? "font-bold underline" : ""}`}
        >
          {seat}
        </span>
      ))}
      <span className="col-start-2 row-start-2 place-self-center text-[1.4em] font-bold">
        {board}
      </span>
    </div>
  );
}

export function DealDiagram({ hands }: { hands: HandRecord }): ReactNode {
  return (
    <div className="mx-auto grid w-fit grid-cols-[minmax(5em,auto)_auto_minmax(5em,auto)] items-center gap-x-2 gap-y-1">
      {SEATS.map((seat) => (
        <Hand key={seat} seat={seat} cards={hands.deal[seat]} />
      ))}
      <div className="col-start-2 row-start-2">
        <BoardFace {...hands} />
      </div>
    </div>
  );
}
