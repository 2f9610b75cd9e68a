import type { ReactNode } from "react";
import { partnerOf, type Seat, SEAT_NAMES, SEATS } from "@/lib/bridge/seat";
import { type AnswerProps, wasChosen } from "./answer-props";

const GRID_CELLS: Record<Seat, string> = {
  N: "col-start-2 row-start-1",
  E: "col-start-3 row-start-2",
  S: "col-start-2 row-start-3",
  W: "col-start-1 row-start-2",
};

function partOf(seat: Seat, declarer: Seat): string {
  if (seat === declarer) return "declarer";
  return seat === partnerOf(declarer) ? "dummy" : "defender";
}

/** The table from above, North at the top. */
export function SeatPicker({ input, earlier, onAnswer }: AnswerProps<"seat">): ReactNode {
  return (
    <div className="mx-auto grid max-w-md grid-cols-3 gap-2">
      {SEATS.map((seat) => (
        <button
          key={seat}
          type="button"
          disabled={!input.seats.includes(seat)}
          onClick={() => onAnswer(seat)}
          className={`btn min-h-18 flex-col gap-0 px-0 text-lg ${GRID_CELLS[seat]} ${wasChosen(earlier, seat)}`}
        >
          {SEAT_NAMES[seat]}{" "}
          {input.declarer && (
            <span className="text-sm font-normal text-muted">{partOf(seat, input.declarer)}</span>
          )}
        </button>
      ))}
      <div
        aria-hidden
        className="col-start-2 row-start-2 m-1 rounded-3xl border-4 border-line bg-accent-soft"
      />
    </div>
  );
}
