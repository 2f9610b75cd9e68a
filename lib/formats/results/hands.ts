/** Deals in results files, which list each hand suit by suit. */
import { dealerOf, vulnerabilityOf } from "@/lib/bridge/board";
import { type Card, PACK, type Suit, SUITS } from "@/lib/bridge/card";
import type { HandRecord } from "@/lib/bridge/deal";
import { type Seat, SEATS } from "@/lib/bridge/seat";
import type { Source } from "./source";

const CARDS = new Set<string>(PACK);

/** Null for a blank or faulty deal: the results are still good without it. */
export function readHands(
  board: number,
  holding: (seat: Seat, suit: Suit) => string,
  source: Source,
): HandRecord | null {
  const handOf = (seat: Seat): Card[] =>
    SUITS.flatMap((suit) => {
      const ranks = holding(seat, suit).slice(0, 60).toUpperCase().replace("10", "T");
      return [...ranks].map((rank) => suit + rank).filter((card): card is Card => CARDS.has(card));
    });
  const deal = { N: handOf("N"), E: handOf("E"), S: handOf("S"), W: handOf("W") };
  const cards = new Set(SEATS.flatMap((seat) => deal[seat]));
  if (cards.size === 0) return null;
  if (cards.size < PACK.length || SEATS.some((seat) => deal[seat].length !== 13)) {
    source.warn(null, `the deal of board ${board} is not four hands of 13 cards, and is left out`);
    return null;
  }
  const [dealer, vulnerable] = [dealerOf(board), vulnerabilityOf(board)];
  return { board, dealer, vulnerable, deal, doubleDummy: null, par: null };
}

/** One deal a board, in order. */
export function distinctDeals(deals: (HandRecord | null)[]): HandRecord[] {
  const byBoard = new Map(deals.flatMap((deal) => (deal ? [[deal.board, deal] as const] : [])));
  return [...byBoard.values()].sort((a, b) => a.board - b.board);
}
