/** An exercise holds facts and questions, but no answers: the rulings code supplies those. */
import type { Card } from "@/lib/bridge/card";
import type { Seat } from "@/lib/bridge/seat";
import { rule } from "@/lib/laws/catalog";
import type { Facts } from "@/lib/laws/engine/facts";
import type { DoneStep, Option } from "@/lib/laws/engine/step";

export interface ShownTrick {
  label: string;
  leader: Seat;
  /** In the order played. A trick in progress has fewer than four. */
  cards: Card[];
  /** Whose card is in question. */
  marked?: Seat;
}

export type Scene =
  | {
      kind: "tricks";
      declarer: Seat;
      tricks: ShownTrick[];
      hand?: { label: string; cards: Card[] };
    }
  | { kind: "auction"; dealer: Seat; calls: string[]; marked?: number };

export interface Quiz {
  /** Its name in the page's address. */
  key: string;
  question: string;
  options: Option[];
  /** The value of the right option, read from the ruling. */
  answer: (ruling: DoneStep) => string;
}

export interface Exercise {
  title: string;
  story: string[];
  scene: Scene;
  facts: Facts;
  quizzes: Quiz[];
}

export interface Mark {
  question: string;
  given: string;
  answer: string;
  isRight: boolean;
}

export interface Marked {
  marks: Mark[];
  allRight: boolean;
  ruling: DoneStep;
}

export type Answers = Readonly<Record<string, unknown>>;

export function rulingFor({ facts, title }: Exercise): DoneStep {
  const step = rule(facts);
  if (step.step === "done") return step;
  throw new Error(`The exercise "${title}" cannot be ruled on: ${JSON.stringify(facts)}`);
}

/** Null until every question has one of its own options as an answer. */
export function markExercise(exercise: Exercise, answers: Answers): Marked | null {
  const ruling = rulingFor(exercise);
  const marks: Mark[] = [];
  for (const { key, question, options, answer } of exercise.quizzes) {
    const given = options.find(({ value }) => value === answers[key]);
    const right = options.find(({ value }) => value === answer(ruling));
    if (!right) throw new Error(`"${question}" does not offer its answer, ${answer(ruling)}.`);
    if (!given) return null;
    marks.push({ question, given: given.label, answer: right.label, isRight: given === right });
  }
  return { marks, allRight: marks.every(({ isRight }) => isRight), ruling };
}
