/** The words for the people and suits in a ruling. */
import { type Suit, SUIT_NAMES } from "@/lib/bridge/card";
import {
  otherSide,
  partnerOf,
  type Seat,
  SEAT_NAMES,
  seatAfter,
  SIDE_NAMES,
  sideOf,
} from "@/lib/bridge/seat";

export interface Names {
  name: string;
  left: string;
  partner: string;
  right: string;
  side: string;
  opponents: string;
}

/** Everyone at the table, as seen from one seat. */
export function namesAround(seat: Seat): Names {
  return {
    name: SEAT_NAMES[seat],
    left: SEAT_NAMES[seatAfter(seat)],
    partner: SEAT_NAMES[partnerOf(seat)],
    right: SEAT_NAMES[seatAfter(seat, 3)],
    side: SIDE_NAMES[sideOf(seat)],
    opponents: SIDE_NAMES[otherSide(sideOf(seat))],
  };
}

/** `spades`, `spades or clubs`, `spades, hearts or clubs`. */
export function listSuits(suits: readonly Suit[], joiner: "and" | "or" = "or"): string {
  const names = suits.map((suit) => SUIT_NAMES[suit]);
  return [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(` ${joiner} `);
}

/** `a spade`. */
export function aCardOf(suit: Suit): string {
  return `a ${SUIT_NAMES[suit].slice(0, -1)}`;
}
