/** A ruling with no game attached is shared as its facts, carried in the link itself. */
import { PROCEDURES } from "@/lib/laws/catalog";
import { type Facts, isFacts } from "@/lib/laws/engine/facts";

/** A director's own ruling and notes have nothing to tell a home game. */
export const PUBLIC_PROCEDURES = PROCEDURES.filter(
  (procedure) => !procedure.private && procedure.kind !== "manual",
);

/** Base 64, in the alphabet that survives being pasted into a message. */
export function encodeFacts(facts: Facts): string {
  const bytes = new TextEncoder().encode(JSON.stringify(facts));
  const code = btoa(String.fromCharCode(...bytes));
  return code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function sharePath(facts: Facts): string {
  return `/laws/shared?facts=${encodeFacts(facts)}`;
}

/** Null for a link that was cut short or is not one of ours. */
export function sharedFacts(code: string): Facts | null {
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const facts: unknown = JSON.parse(new TextDecoder().decode(bytes));
    const isOurs = isFacts(facts) && PUBLIC_PROCEDURES.some(({ kind }) => kind === facts.kind);
    return isOurs ? facts : null;
  } catch {
    return null;
  }
}
