/** Readers for single facts. Each takes what people type, and gives null for anything else. */
import { plainNotation, type Suit, SUIT_NAMES, SUITS } from "@/lib/bridge/card";

type Read<Value> = (raw: unknown) => Value | null;

export function fromText<Value>(parse: (text: string) => Value | null): Read<Value> {
  return (raw) => (typeof raw === "string" ? parse(raw) : null);
}

export function oneOf<Value extends string>(values: readonly Value[]): Read<Value> {
  return fromText(
    (text) => values.find((value) => value.toLowerCase() === text.trim().toLowerCase()) ?? null,
  );
}

/** A list without repeats, or null if any item is unreadable. */
export function listOf<Value>(read: Read<Value>): Read<Value[]> {
  return (raw) => {
    if (!Array.isArray(raw)) return null;
    const items = raw.map(read).filter((item) => item !== null);
    return items.length === raw.length ? [...new Set(items)] : null;
  };
}

export function readYesNo(raw: unknown): boolean | null {
  return typeof raw === "boolean" ? raw : null;
}

export function readWhole(raw: unknown, min: number, max: number): number | null {
  const value = typeof raw === "string" && /^\s*[+-]?\d+\s*$/.test(raw) ? Number(raw) : raw;
  if (typeof value !== "number" || !Number.isInteger(value)) return null;
  return value >= min && value <= max ? value : null;
}

export function readSuit(raw: unknown): Suit | null {
  if (typeof raw !== "string") return null;
  const word = plainNotation(raw);
  return SUITS.find((suit) => word === suit || word === SUIT_NAMES[suit].toUpperCase()) ?? null;
}
