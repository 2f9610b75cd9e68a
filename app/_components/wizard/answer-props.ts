import type { Input } from "@/lib/laws/engine/step";

/** What every control for answering a question is given. */
export interface AnswerProps<Kind extends Input["kind"]> extends Begun {
  input: Extract<Input, { kind: Kind }>;
  /** The answer given before the director went back, if any. */
  earlier: unknown;
  onAnswer: (value: unknown) => void;
}

/** An answer that takes several taps lives in the draft meanwhile, so that a reload keeps it. */
export interface Begun {
  begun: unknown;
  onBegin: (value: unknown) => void;
}

export function soFar<Value>(props: Begun, initial: Value): [Value, (value: Value) => void] {
  return [(props.begun as Value | undefined) ?? initial, props.onBegin];
}

/** Marks the button that was pressed last time, without choosing it again. */
export function wasChosen(earlier: unknown, value: unknown): string {
  return earlier === value ? "border-accent bg-accent-soft ring-2 ring-accent" : "";
}
