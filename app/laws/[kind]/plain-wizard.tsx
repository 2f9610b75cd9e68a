/** The same questions as plain forms, one page each. The browser's own Back button goes back. */
import type { ReactNode } from "react";
import { Check, Field } from "@/app/_components/fields";
import { Notice } from "@/app/_components/notice";
import { Suited } from "@/app/_components/suited";
import { Findings, findingsIn } from "@/app/_components/wizard/ruling-text";
import { SUIT_NAMES } from "@/lib/bridge/card";
import { SEAT_NAMES } from "@/lib/bridge/seat";
import type { PlainProgress } from "@/lib/calls/plain-answers";
import { encodeFacts } from "@/lib/calls/share";
import type { Input, Option } from "@/lib/laws/engine/step";

const HINTS: Partial<Record<Input["kind"], string>> = {
  card: "Such as HK or C10.",
  contract: "Such as 4S, 3NT or 2HX.",
  auction: "Every call from the dealer's on, such as 1S Pass 1H.",
  call: "Such as 2H, Pass or Double.",
  score: "North-South's score, such as -100. With weights: 30% 650 & 70% -100.",
};

function optionsOf(input: Input): readonly Option[] | null {
  switch (input.kind) {
    case "yes-no":
      return [
        { value: "yes", label: input.yes, detail: input.ifYes },
        { value: "no", label: input.no, detail: input.ifNo },
      ];
    case "choice":
    case "choices":
      return input.options;
    case "seat":
      return input.seats.map((value) => ({ value, label: SEAT_NAMES[value] }));
    case "suit":
    case "suits":
      return input.suits.map((value) => ({ value, label: SUIT_NAMES[value] }));
    case "poll":
      return [{ value: "none", label: "Go on without a poll" }];
    default:
      return null;
  }
}

function PlainAnswer({ input }: { input: Input }): ReactNode {
  const options = optionsOf(input);
  if (options && input.kind !== "choices" && input.kind !== "suits") {
    return options.map(({ value, label, detail }) => (
      <button key={value} name="answer" value={value} className="btn block w-full text-left">
        <Suited>{label}</Suited> <span className="block text-sm font-normal">{detail}</span>
      </button>
    ));
  }
  const range = input.kind === "number" && { type: "number", min: input.min, max: input.max };
  return (
    <>
      {options?.map(({ value, label, detail }) => (
        <Check key={value} name="answer" value={value} label={label} hint={detail} />
      )) ?? <Field label="Your answer" name="answer" hint={HINTS[input.kind]} {...range} />}
      <button className="btn btn-primary">Continue</button>
    </>
  );
}

export function PlainWizard({ facts, step, refusal }: PlainProgress): ReactNode {
  if (step.step === "error") return <Notice tone="error">{step.message}</Notice>;
  if (step.step === "done") return null;
  return (
    <form className="space-y-3">
      <input type="hidden" name="facts" value={encodeFacts(facts)} />
      <Findings findings={findingsIn(step.trail)} />
      {step.step === "wait" ? (
        <button className="btn btn-primary">The {step.until} has ended</button>
      ) : (
        <>
          <h2>
            <Suited>{step.question}</Suited>
          </h2>
          {[...step.script, ...step.help].map((line) => (
            <p key={line} className="text-muted">
              <Suited>{line}</Suited>
            </p>
          ))}
          {refusal && <Notice tone="error">{refusal}</Notice>}
          <PlainAnswer input={step.input} />
        </>
      )}
    </form>
  );
}
