import { seededRandom } from "@/lib/movement/random";

/** Seeded choices, so that a problem's number always gives the same problem. */
export interface Dice {
  between: (lowest: number, highest: number) => number;
  pick: <Item>(items: readonly Item[]) => Item;
  oneIn: (sides: number) => boolean;
}

export function diceFor(seed: number): Dice {
  const random = seededRandom(seed);
  const between = (lowest: number, highest: number): number =>
    lowest + Math.floor(random() * (highest - lowest + 1));
  return {
    between,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item,
    oneIn: (sides) => between(1, sides) === 1,
  };
}
