/** Deals boards so that every one of the 5.36 x 10^28 deals is equally likely (Law 6). */
import { dealerOf, vulnerabilityOf } from "./board";
import { type Card, PACK } from "./card";
import type { Deal, HandRecord } from "./deal";

/** Must be cryptographic, such as `randomBytes` of node:crypto. A seeded generator reaches too few deals. */
export type RandomBytes = (count: number) => Uint8Array;

/** A whole number below `limit`, which is at most 256. */
export function uniformBelow(limit: number, randomBytes: RandomBytes): number {
  // Bytes past the last whole multiple are thrown away: kept, they would favor the low numbers.
  const usable = 256 - (256 % limit);
  for (;;) {
    const [byte] = randomBytes(1);
    if (byte === undefined) throw new Error("The random source gave no bytes.");
    if (byte < usable) return byte % limit;
  }
}

export function dealCards(randomBytes: RandomBytes): Deal {
  const pack = [...PACK];
  const hand = (): Card[] => {
    const cards = Array.from({ length: 13 }, () =>
      pack.splice(uniformBelow(pack.length, randomBytes), 1),
    ).flat();
    return PACK.filter((card) => cards.includes(card));
  };
  return { N: hand(), E: hand(), S: hand(), W: hand() };
}

export function dealBoards(boards: readonly number[], randomBytes: RandomBytes): HandRecord[] {
  return boards.map((board) => ({
    board,
    dealer: dealerOf(board),
    vulnerable: vulnerabilityOf(board),
    deal: dealCards(randomBytes),
    doubleDummy: null,
    par: null,
  }));
}
