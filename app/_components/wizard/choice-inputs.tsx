/** Answers picked from a list. */
import type { ReactNode } from "react";
import { Check } from "../fields";
import { Suited } from "../suited";
import { type AnswerProps, soFar, wasChosen } from "./answer-props";

interface OptionsProps extends Omit<AnswerProps<"choice">, "input"> {
  options: readonly { value: string | boolean; label: string; detail?: string }[];
}

export function Options({ options, earlier, onAnswer }: OptionsProps): ReactNode {
  return (
    <div className="grid gap-2">
      {options.map(({ value, label, detail }) => (
        <button
          key={String(value)}
          type="button"
          onClick={() => onAnswer(value)}
          className={`btn block min-h-14 px-4 py-3 text-left text-lg leading-snug ${wasChosen(earlier, value)}`}
        >
          <Suited>{label}</Suited>{" "}
          {detail && (
            <span className="block text-sm font-normal text-muted">
              <Suited>{detail}</Suited>
            </span>
          )}
        </button>
      ))}
    </div>
  );
}

export function YesNo({ input, ...rest }: AnswerProps<"yes-no">): ReactNode {
  const options = [
    { value: true, label: input.yes, detail: input.ifYes },
    { value: false, label: input.no, detail: input.ifNo },
  ];
  return <Options options={options} {...rest} />;
}

/** Where "none" is the usual answer it comes first, and takes one tap. */
export function Several(props: AnswerProps<"choices"> & { usuallyNone?: boolean }): ReactNode {
  const { input, earlier, onAnswer, usuallyNone } = props;
  const [chosen, setChosen] = soFar<unknown[]>(props, Array.isArray(earlier) ? earlier : []);
  const answer = input.options.map(({ value }) => value).filter((value) => chosen.includes(value));
  const toggle = (value: string): void =>
    setChosen(answer.includes(value) ? answer.filter((v) => v !== value) : [...answer, value]);
  const none = (
    <button
      type="button"
      onClick={() => onAnswer([])}
      className={`btn min-h-14 w-full text-lg ${usuallyNone && answer.length === 0 ? "btn-primary" : ""}`}
    >
      {input.none}
    </button>
  );
  return (
    <div className="space-y-3">
      {usuallyNone && none}
      <div className="rows">
        {input.options.map(({ value, label, detail }) => (
          <Check
            key={value}
            label={<Suited>{label}</Suited>}
            hint={detail && <Suited>{detail}</Suited>}
            checked={answer.includes(value)}
            onChange={() => toggle(value)}
          />
        ))}
      </div>
      {answer.length > 0 ? (
        <button
          type="button"
          onClick={() => onAnswer(answer)}
          className="btn btn-primary min-h-14 w-full"
        >
          Continue
        </button>
      ) : (
        !usuallyNone && none
      )}
    </div>
  );
}
