/** The fairest starts and switches that `scripts/search-movements.ts` has found. */
import found from "./found.json" with { type: "json" };
import type { Start } from "./howell";

export interface Design {
  /** Howells only. */
  start?: Start;
  switches: boolean[];
}

/** `start` reads `8v1:1 3v6:4`, and `switches` has one bit a played sitting, four to a digit. */
export interface StoredDesign {
  start?: string;
  switches: string;
}

export function designKey(family: string, pairs: number, rounds: number): string {
  return `${family} ${pairs} pairs ${rounds} rounds`;
}

export function writeDesign({ start, switches }: Design): StoredDesign {
  const digits =
    switches
      .map(Number)
      .join("")
      .match(/.{1,4}/g) ?? [];
  return {
    ...(start && { start: start.map(([ns, ew, set]) => `${ns}v${ew}:${set}`).join(" ") }),
    switches: digits.map((bits) => parseInt(bits.padEnd(4, "0"), 2).toString(16)).join(""),
  };
}

export function readDesign({ start, switches }: StoredDesign): Design {
  const tables = start?.split(" ").map((table): Start[number] => {
    const [ns = 0, ew = 0, set = 0] = table.split(/[v:]/).map(Number);
    return [ns, ew, set];
  });
  const bits = [...switches].flatMap((digit) =>
    [8, 4, 2, 1].map((bit) => (parseInt(digit, 16) & bit) > 0),
  );
  return { ...(tables && { start: tables }), switches: bits };
}

export function foundDesign(family: string, pairs: number, rounds: number): Design | null {
  const designs: Record<string, StoredDesign> = found;
  const stored = designs[designKey(family, pairs, rounds)];
  return stored ? readDesign(stored) : null;
}
