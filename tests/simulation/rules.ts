/** How a check fails: by naming the rule of a right club that was broken. */
import { inspect, isDeepStrictEqual } from "node:util";

export class Broken extends Error {
  constructor(
    readonly rule: string,
    detail: string,
  ) {
    super(detail);
  }
}

export function show(value: unknown): string {
  return inspect(value, { depth: 6, breakLength: Infinity, compact: true });
}

export function must(rule: string, holds: unknown, seen: unknown): asserts holds {
  if (!holds) throw new Broken(rule, show(seen));
}

/** Says where two values first differ, or null if nowhere. A missing field equals `undefined`. */
function difference(actual: unknown, expected: unknown, path: string): string | null {
  if (actual === expected || isDeepStrictEqual(actual, expected)) return null;
  if (actual && expected && typeof actual === "object" && typeof expected === "object") {
    for (const key of Object.keys({ ...actual, ...expected })) {
      const inner = difference(
        Reflect.get(actual, key),
        Reflect.get(expected, key),
        `${path}/${key}`,
      );
      if (inner) return inner;
    }
    return null;
  }
  return `${path || "it"} is ${show(actual)}, and should be ${show(expected)}`;
}

export function mustEqual(rule: string, actual: unknown, expected: unknown): void {
  const found = difference(actual, expected, "");
  if (found) throw new Broken(rule, found);
}

/** Rows by key, so that order is no part of a comparison and a difference names its row. */
export function keyed<Row>(
  rows: readonly Row[],
  entryOf: (row: Row) => [string, unknown],
): Record<string, unknown> {
  const table: Record<string, unknown> = {};
  for (const [key, value] of rows.map(entryOf)) table[key in table ? `${key} again` : key] = value;
  return table;
}
