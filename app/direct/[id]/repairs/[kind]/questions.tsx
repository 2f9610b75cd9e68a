"use client";

/** The answers live in the address, and the server works out what to ask next. */
import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useOptimistic, useTransition } from "react";
import { Check, Field, Select } from "@/app/_components/fields";
import { answersQuery, type Question } from "@/lib/games/repairs/interview";

const MOST_RADIOS = 4;

interface AskProps {
  question: Question;
  onAnswer: (answer: string) => void;
}

function Typed({ question, onAnswer }: AskProps): ReactNode {
  return (
    <form action={(form) => onAnswer(form.get("typed") as string)} className="flex items-end gap-2">
      <Field
        label={question.label}
        name="typed"
        defaultValue={question.answer ?? ""}
        onBlur={({ target }) => target.value !== (question.answer ?? "") && onAnswer(target.value)}
        maxLength={100}
        autoComplete="off"
        className="flex-1"
        required
      />
      <button className="btn">Next</button>
    </form>
  );
}

function Ask({ question, onAnswer }: AskProps): ReactNode {
  const { name, label, choices, answer } = question;
  if (!choices) return <Typed question={question} onAnswer={onAnswer} />;
  if (choices.length > MOST_RADIOS && !choices.some((choice) => choice.detail)) {
    return (
      <Select
        label={label}
        value={answer ?? ""}
        onChange={(event) => onAnswer(event.target.value)}
        options={answer === null ? [{ value: "", label: "Choose" }, ...choices] : choices}
      />
    );
  }
  return (
    <fieldset>
      <legend className="font-semibold">{label}</legend>
      {choices.map(({ value, label, detail }) => (
        <Check
          key={value}
          type="radio"
          name={name}
          value={value}
          label={label}
          hint={detail}
          checked={value === answer}
          onChange={() => onAnswer(value)}
          className="py-1"
        />
      ))}
    </fieldset>
  );
}

/** `children` is the preview, which must not be acted on while it is out of date. */
export function Questions(props: { questions: Question[]; children: ReactNode }): ReactNode {
  const [router, path] = [useRouter(), usePathname()];
  const [pending, startTransition] = useTransition();
  const [questions, showAtOnce] = useOptimistic(props.questions);

  function answer(question: Question, given: string): void {
    // Later answers were to questions that this one may have changed.
    const earlier = questions.slice(0, questions.indexOf(question));
    const answered = [...earlier, { ...question, answer: given }];
    startTransition(() => {
      showAtOnce(answered);
      router.replace(`${path}?${answersQuery(answered)}`, { scroll: false });
    });
  }

  return (
    <>
      {questions.length > 0 && (
        <div className="card space-y-4">
          {questions.map((question) => (
            <Ask
              key={question.name}
              question={question}
              onAnswer={(given) => answer(question, given)}
            />
          ))}
        </div>
      )}
      <div
        aria-live="polite"
        aria-busy={pending}
        inert={pending}
        className={pending ? "opacity-40" : ""}
      >
        {props.children}
      </div>
    </>
  );
}
