/** Answers that are numbers or words. */
import type { ReactNode } from "react";
import { MAX_POLL_ROWS } from "@/lib/laws/parts/poll";
import { Field, TextArea } from "../fields";
import { type AnswerProps, soFar, wasChosen } from "./answer-props";

const MOST_BUTTONS = 20;

export function AnswerForm(props: { onSubmit: () => void; children: ReactNode }): ReactNode {
  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      {props.children}
      <button className="btn btn-primary w-full">Continue</button>
    </form>
  );
}

function TypedNumber({ input, earlier, onAnswer, ...rest }: AnswerProps<"number">): ReactNode {
  const { min, max } = input;
  const [typed, setTyped] = soFar(rest, typeof earlier === "number" ? String(earlier) : "");
  return (
    <AnswerForm onSubmit={() => onAnswer(Number(typed))}>
      <Field
        label={`A number from ${min} to ${max}`}
        type="number"
        min={min}
        max={max}
        required
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </AnswerForm>
  );
}

export function NumberPicker(props: AnswerProps<"number">): ReactNode {
  const { input, earlier, onAnswer } = props;
  const count = input.max - input.min + 1;
  if (count > MOST_BUTTONS) return <TypedNumber {...props} />;
  return (
    <div className="grid grid-cols-4 gap-2 sm:grid-cols-7">
      {Array.from({ length: count }, (_, index) => input.min + index).map((value) => (
        <button
          key={value}
          type="button"
          onClick={() => onAnswer(value)}
          className={`btn min-h-16 flex-col gap-0 px-0 py-1 text-xl ${wasChosen(earlier, value)}`}
        >
          {value} <span className="text-xs font-normal text-muted">{input.notes?.[value]}</span>
        </button>
      ))}
    </div>
  );
}

export function TextInput({ input, earlier, onAnswer, ...rest }: AnswerProps<"text">): ReactNode {
  const [text, setText] = soFar(rest, typeof earlier === "string" ? earlier : "");
  return (
    <AnswerForm onSubmit={() => onAnswer(text)}>
      <TextArea
        label={input.optional ? "Your answer (optional)" : "Your answer"}
        required={!input.optional}
        maxLength={2000}
        rows={4}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </AnswerForm>
  );
}

type PollFields = Record<"action" | "chose" | "considered", string>;

const BLANK_ROW: PollFields = { action: "", chose: "", considered: "" };

export function PollInput({ earlier, onAnswer, ...rest }: AnswerProps<"poll">): ReactNode {
  const [rows, setRows] = soFar(rest, Array.isArray(earlier) ? (earlier as PollFields[]) : []);
  const field = (index: number, name: keyof PollFields): object => ({
    value: rows[index]?.[name],
    onChange: ({ target }: { target: HTMLInputElement }) =>
      setRows(rows.map((row, at) => (at === index ? { ...row, [name]: target.value } : row))),
  });
  const answer = rows
    .filter(({ action }) => action.trim())
    .map((row) => ({ ...row, chose: Number(row.chose), considered: Number(row.considered) }));
  const add = rows.length < MAX_POLL_ROWS && (
    <button type="button" className="btn w-full" onClick={() => setRows([...rows, BLANK_ROW])}>
      {rows.length === 0 ? "Record a poll" : "Add another action"}
    </button>
  );
  if (rows.length === 0) {
    return (
      <div className="space-y-3">
        {add}
        <button type="button" className="btn w-full" onClick={() => onAnswer([])}>
          No poll was taken
        </button>
      </div>
    );
  }
  return (
    <AnswerForm onSubmit={() => onAnswer(answer)}>
      {rows.map((_, index) => (
        <fieldset
          key={index}
          aria-label={`Action ${index + 1}`}
          className="card grid grid-cols-2 items-end gap-3"
        >
          <Field
            label="Call or play"
            maxLength={80}
            className="col-span-2"
            {...field(index, "action")}
          />
          <Field label="Chose it" type="number" min={0} max={99} {...field(index, "chose")} />
          <Field
            label="Only considered it"
            type="number"
            min={0}
            max={99}
            {...field(index, "considered")}
          />
        </fieldset>
      ))}
      {add}
    </AnswerForm>
  );
}
