/** Every choice in a sequence comes from here, so that its seed replays it. */
import { seededRandom } from "@/lib/movement/random";

export class Dice {
  private readonly next: () => number;
  private ids = 0;

  constructor(readonly seed: number) {
    this.next = seededRandom(seed);
  }

  chance(share: number): boolean {
    return this.next() < share;
  }

  /** Both ends are included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  pick<Item>(items: readonly [Item, ...Item[]]): Item;
  pick<Item>(items: readonly Item[]): Item | undefined;
  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.between(0, items.length - 1)];
  }

  /** Up to `count` different ones. */
  some<Item>(items: readonly Item[], count: number): Item[] {
    const left = [...items];
    return Array.from({ length: count }).flatMap(() =>
      left.splice(this.between(0, left.length - 1), 1),
    );
  }

  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    const weights = items.map(weightOf);
    let roll = this.next() * weights.reduce((sum, weight) => sum + weight, 0);
    return items[weights.findIndex((weight) => (roll -= weight) < 0)] as Item;
  }

  /** An id such as a device makes. */
  id(prefix: string): string {
    return `${prefix}-${this.seed}-${++this.ids}`;
  }
}
