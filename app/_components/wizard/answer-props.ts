import type { Input } from "@/lib/laws/engine/step";

/** What every control for answering a question is given. */
export interface AnswerProps<Kind extends Input["kind"]> {
  input: Extract<Input, { kind: Kind }>;
  /** The answer given before the director went back, if any. */
  earlier: unknown;
  onAnswer: (value: unknown) => void;
}

/** Marks the button that was pressed last time, without choosing it again. */
export function wasChosen(earlier: unknown, value: unknown): string {
  return earlier === value ? "border-accent bg-accent-soft ring-2 ring-accent" : "";
}
