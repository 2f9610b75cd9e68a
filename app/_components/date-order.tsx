import type { ReactNode } from "react";
import type { DateOrderQuestion } from "@/lib/formats/written-date";
import { Check } from "./fields";

interface Props {
  asked: DateOrderQuestion;
  /** Left out, the form keeps the answer itself. */
  chosen?: string;
  onChoose?: (dateOrder: string) => void;
}

/** For a file whose dates can be read with the day or the month first. */
export function DateOrderChoice({ asked, chosen, onChoose }: Props): ReactNode {
  return (
    <fieldset className="rounded-lg bg-warn-soft p-4">
      <legend className="float-left w-full font-semibold">{asked.question}</legend>
      {asked.choices.map(({ value, label }) => (
        <Check
          key={value}
          type="radio"
          name="dateOrder"
          value={value}
          label={label}
          className="clear-both"
          checked={chosen === undefined ? undefined : chosen === value}
          onChange={() => onChoose?.(value)}
          required
        />
      ))}
    </fieldset>
  );
}
