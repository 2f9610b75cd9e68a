import type { ReactNode } from "react";
import { isVulnerable, type Vulnerability, VULNERABILITY_NAMES } from "@/lib/bridge/board";
import { type Seat, SEAT_NAMES, SEATS, sideOf } from "@/lib/bridge/seat";

export const GRID_CELLS: Record<Seat, string> = {
  N: "col-start-2 row-start-1",
  E: "col-start-3 row-start-2",
  S: "col-start-2 row-start-3",
  W: "col-start-1 row-start-2",
};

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
