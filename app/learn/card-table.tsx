/** Tricks drawn on a card table, North at the top. */
import type { ReactNode } from "react";
import { Suited } from "@/app/_components/suited";
import { type Card, showCard, SUIT_SYMBOLS, suitOf, SUITS } from "@/lib/bridge/card";
import { partnerOf, type Seat, SEAT_NAMES, seatAfter } from "@/lib/bridge/seat";
import type { ShownTrick } from "@/lib/learn/exercise";

const GRID_CELLS: Record<Seat, string> = {
  N: "col-start-2 row-start-1",
  W: "col-start-1 row-span-2 row-start-1",
  E: "col-start-3 row-span-2 row-start-1",
  S: "col-start-2 row-start-2 flex-col-reverse",
};

function rankText(card: Card): string {
  return showCard(card).slice(1);
}

export function CardTable({ trick, declarer }: { trick: ShownTrick; declarer: Seat }): ReactNode {
  const { label, leader, cards, marked } = trick;
  const roles: Partial<Record<Seat, string>> = {
    [declarer]: "declarer",
    [partnerOf(declarer)]: "dummy",
  };
  return (
    <figure className="relative rounded-2xl border border-accent bg-accent-soft p-3">
      <figcaption className="absolute top-2 left-3 text-sm font-semibold text-accent">
        {label}
      </figcaption>
      <ol className="mx-auto grid max-w-72 grid-cols-3 gap-y-2">
        {[0, 1, 2, 3].map((place) => {
          const seat = seatAfter(leader, place);
          const card = cards[place];
          const edge = seat === marked ? "border-3 border-danger" : "border border-edge";
          return (
            <li
              key={seat}
              className={`flex flex-col items-center justify-center gap-1 ${GRID_CELLS[seat]}`}
            >
              <span className="text-center text-xs leading-tight">
                <span className="font-semibold">{SEAT_NAMES[seat]}</span>{" "}
                <span className="block text-muted">{roles[seat]}</span>
              </span>
              {card ? (
                <span
                  className={`grid h-16 w-13 place-content-center rounded-md bg-surface text-lg font-semibold shadow-sm ${edge}`}
                >
                  <span>
                    <Suited>{showCard(card)}</Suited>
                  </span>
                </span>
              ) : (
                <span className="h-16 w-13 rounded-md border border-dashed border-edge">
                  <span className="sr-only">has not played</span>
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </figure>
  );
}

export function Hand({ label, cards }: { label: string; cards: Card[] }): ReactNode {
  return (
    <figure className="card sm:p-4">
      <figcaption className="text-sm font-semibold text-muted">{label}</figcaption>
      {SUITS.map((suit) => {
        const held = cards.filter((card) => suitOf(card) === suit).map(rankText);
        return (
          <p key={suit} className="font-semibold">
            <Suited>{`${SUIT_SYMBOLS[suit]} ${held.join(" ") || "—"}`}</Suited>
          </p>
        );
      })}
    </figure>
  );
}
