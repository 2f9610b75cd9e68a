/** One kind of thing that a browser keeps. The checks are written out, since zod is too heavy for a phone. */
import type { Check, Format } from "./format";

export interface Shelf<Value> {
  /** What each of its keys in `localStorage` starts with. */
  prefix: string;
  format: Format<Value>;
  /** If set, it is stored as `{ at, value }` and forgotten after this long. */
  hours?: number;
}

type Kind = "string" | "number" | "object" | "array";

function kindOf(value: unknown): string {
  return Array.isArray(value) ? "array" : value === null ? "null" : typeof value;
}

/** Checks the fields that a reader cannot do without. */
export function having<Value>(fields: Partial<Record<keyof Value, Kind>>): Check<Value> {
  return (value) => {
    for (const [field, kind] of Object.entries(fields)) {
      if (kindOf((value as Record<string, unknown>)[field]) !== kind)
        throw new TypeError(`${field} is no ${String(kind)}`);
    }
    return value as Value;
  };
}

export function listOf<Value>(check: Check<Value>): Check<Value[]> {
  return (value) => (value as unknown[]).map(check);
}

/** Unsaved work lasts for a day's play. */
export function drafts<Value>(format: Format<Value>): Shelf<Value> {
  return { prefix: "topboard-draft:", format, hours: 12 };
}
