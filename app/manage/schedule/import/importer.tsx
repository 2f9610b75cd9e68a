"use client";

/** Paste or upload, answer any question about the dates, then check the preview. */
import { type ReactNode, useState } from "react";
import { DateOrderChoice } from "@/app/_components/date-order";
import { Field, TextArea } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { useMoney } from "@/app/_components/money/currency";
import type { GameChoices } from "@/lib/club/schedule/calendar";
import { previewAction, type Reading } from "./actions";
import { PreviewForm } from "./preview";

export function Importer({ choices, year }: { choices: GameChoices; year: string }): ReactNode {
  const money = useMoney();
  const [reading, setReading] = useState<Reading>();
  const forget = (): void => setReading(undefined);
  return (
    <>
      {/* Hidden, not removed, so that going back keeps the text and the file. */}
      <div hidden={reading?.step === "done"}>
        <Form
          action={previewAction}
          onDone={({ data }) => setReading(data)}
          className="card space-y-4"
        >
          <TextArea
            label="Paste the schedule"
            name="text"
            rows={8}
            placeholder={`Nov 2  Open Pairs  6:20 pm  ${money(1000)}`}
            hint="From a flyer, an email, a web page or a spreadsheet."
            onChange={forget}
          />
          <Field
            label="Or choose a file"
            name="file"
            type="file"
            hint="Text, CSV or .xlsx, up to 2 MB."
            onChange={forget}
          />
          <Field
            label="Year of the first date"
            name="year"
            type="number"
            defaultValue={year}
            hint="Used when the schedule does not say."
            required
          />
          {reading?.step === "ask" && <DateOrderChoice asked={reading} />}
          <Submit>Preview</Submit>
        </Form>
      </div>
      {reading?.step === "done" && (
        <PreviewForm preview={reading} choices={choices} onBack={forget} />
      )}
    </>
  );
}
