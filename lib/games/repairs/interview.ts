/**
 * A repair is written as straight-line code that asks for what it needs. It is run again from the
 * top after every answer, and stops at the first question that has none.
 */
import { UserError } from "@/lib/errors/user-error";

export type Answers = Record<string, string | undefined>;

export interface Choice<Meaning> {
  value: string;
  label: string;
  detail?: string;
  means: Meaning;
}

export interface Question {
  name: string;
  label: string;
  /** Null where the answer is typed. */
  choices: Omit<Choice<never>, "means">[] | null;
  /** The answer given, or else the usual one. */
  answer: string | null;
}

export class Unanswered extends Error {}

export class Interview {
  /** In the order asked. */
  readonly questions: Question[] = [];

  constructor(private readonly answers: Answers) {}

  /** `usual` is taken when there is no answer, and so is a choice that is the only one. */
  choose<Meaning>(
    name: string,
    label: string,
    choices: Choice<Meaning>[],
    usual?: string,
  ): Meaning {
    if (choices.length === 0)
      throw new UserError("There is nothing here for this repair to change.");
    const wanted = this.answers[name] || (usual ?? (choices.length === 1 ? choices[0]?.value : ""));
    const chosen = choices.find(({ value }) => value === wanted);
    this.questions.push({
      name,
      label,
      choices: choices.map(({ means: _, ...shown }) => shown),
      answer: chosen?.value ?? null,
    });
    if (!chosen) throw new Unanswered();
    return chosen.means;
  }

  number(name: string, label: string, numbers: number[], usual?: number): number {
    const choices = [...new Set(numbers)]
      .sort((a, b) => a - b)
      .map((means) => ({ value: `${means}`, label: `${means}`, means }));
    return this.choose(name, label, choices, usual?.toString());
  }

  text(name: string, label: string): string {
    const answer = this.answers[name]?.trim() || null;
    this.questions.push({ name, label, choices: null, answer });
    if (answer === null) throw new Unanswered();
    return answer;
  }
}

/** The answers as the query of an address. */
export function answersQuery(questions: Question[]): string {
  return new URLSearchParams(questions.map(({ name, answer }) => [name, answer ?? ""])).toString();
}
