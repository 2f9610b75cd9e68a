/** Plays a deal out simply but legally, apart from one revoke, so a problem's cards and counts agree. */
import { type Card, rankOf, RANKS, suitOf } from "@/lib/bridge/card";
import type { Strain } from "@/lib/bridge/contract";
import type { Deal } from "@/lib/bridge/deal";
import { type Seat, seatAfter, sideOf } from "@/lib/bridge/seat";

export interface PlayedTrick {
  leader: Seat;
  cards: Card[];
  wonBy: Seat;
  /** The hands as they were before the trick. */
  hands: Deal;
}

function height(card: Card): number {
  return RANKS.length - RANKS.indexOf(rankOf(card));
}

function lowFirst(cards: Card[]): Card[] {
  return cards.toSorted((a, b) => height(a) - height(b));
}

/** The position of the card that is winning so far. */
function winning(cards: Card[], trumps: Strain): number {
  const power = (card: Card): number => {
    if (suitOf(card) === trumps) return 100 + height(card);
    return cards[0]?.startsWith(suitOf(card)) ? height(card) : 0;
  };
  const powers = cards.map(power);
  return powers.indexOf(Math.max(...powers));
}

/** Leads the highest card. Later hands win as cheaply as they can, unless partner is winning. */
function choose(hand: Card[], trick: Card[], trumps: Strain, revoking: boolean): Card | undefined {
  const [lead] = trick;
  if (!lead) return lowFirst(hand).at(-1);
  const allowed = hand.filter((card) => (suitOf(card) === suitOf(lead)) !== revoking);
  const cards = lowFirst(allowed.length > 0 ? allowed : hand);
  const partnerWins = winning(trick, trumps) === trick.length - 2;
  const winner = cards.find((card) => winning([...trick, card], trumps) === trick.length);
  return partnerWins ? cards[0] : (winner ?? cards[0]);
}

export function playOut(
  deal: Deal,
  declarer: Seat,
  trumps: Strain,
  revoke?: { offender: Seat; trick: number },
): PlayedTrick[] {
  const hands = { ...deal };
  const tricks: PlayedTrick[] = [];
  let leader = seatAfter(declarer);
  for (let number = 1; number <= 13; number++) {
    const before = { ...hands };
    const cards: Card[] = [];
    for (let place = 0; place < 4; place++) {
      const seat = seatAfter(leader, place);
      const card = choose(
        hands[seat],
        cards,
        trumps,
        revoke?.offender === seat && revoke.trick === number,
      );
      if (!card) throw new Error("A hand ran out of cards.");
      hands[seat] = hands[seat].filter((held) => held !== card);
      cards.push(card);
    }
    const wonBy = seatAfter(leader, winning(cards, trumps));
    tricks.push({ leader, cards, wonBy, hands: before });
    leader = wonBy;
  }
  return tricks;
}

export function tricksWon(tricks: PlayedTrick[], seat: Seat): number {
  return tricks.filter(({ wonBy }) => sideOf(wonBy) === sideOf(seat)).length;
}
