export const SUITS = ["S", "H", "D", "C"] as const;
export type Suit = (typeof SUITS)[number];

export const RANKS = ["A", "K", "Q", "J", "T", "9", "8", "7", "6", "5", "4", "3", "2"] as const;
export type Rank = (typeof RANKS)[number];

/** Suit then rank: `SA`, `HT`, `C2`. */
export type Card = `${Suit}${Rank}`;

export const SUIT_SYMBOLS: Record<Suit, string> = { S: "♠", H: "♥", D: "♦", C: "♣" };
export const SUIT_NAMES: Record<Suit, string> = {
  S: "spades",
  H: "hearts",
  D: "diamonds",
  C: "clubs",
};

export const PACK: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank): Card => `${suit}${rank}`),
);

export function suitOf(card: Card): Suit {
  return card[0] as Suit;
}

export function rankOf(card: Card): Rank {
  return card[1] as Rank;
}

/** The ten counts as an honor (the Laws' Definitions). */
export function isHonor(card: Card): boolean {
  return RANKS.indexOf(rankOf(card)) <= RANKS.indexOf("T");
}

/** Upper-cases, drops spaces, and turns suit symbols (emoji forms too) into letters. */
export function plainNotation(text: string): string {
  return text
    .toUpperCase()
    .replace(/[\s\uFE0E\uFE0F]/g, "")
    .replace(/[♠♤]/g, "S")
    .replace(/[♥♡]/g, "H")
    .replace(/[♦♢]/g, "D")
    .replace(/[♣♧]/g, "C");
}

/** Reads `DK`, `KD`, `♦K`, `C10` or `10c`. */
export function parseCard(text: string): Card | null {
  const plain = plainNotation(text).replace("10", "T");
  if (plain.length !== 2) return null;
  const reversed = plain.charAt(1) + plain.charAt(0);
  return PACK.find((card) => card === plain || card === reversed) ?? null;
}

export function showCard(card: Card): string {
  return SUIT_SYMBOLS[suitOf(card)] + rankOf(card).replace("T", "10");
}
