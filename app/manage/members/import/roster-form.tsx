"use client";

import { type ReactNode, useState } from "react";
import { DateOrderChoice } from "@/app/_components/date-order";
import { Field } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { MAX_ROSTER_MEGABYTES, ROSTER_TOO_LARGE } from "@/lib/formats/roster/person";
import type { DateOrderQuestion } from "@/lib/formats/written-date";
import type { FormAction } from "@/lib/web/form-state";
import { type Answer, rosterAction } from "./actions";
import { Preview } from "./preview";

const send: FormAction<Answer> = async (previous, form) => {
  const file = form.get("file");
  const tooLarge = file instanceof File && file.size > MAX_ROSTER_MEGABYTES * 1e6;
  return tooLarge ? { error: ROSTER_TOO_LARGE, field: "file" } : rosterAction(previous, form);
};

export function RosterForm(): ReactNode {
  const [answer, setAnswer] = useState<Answer>();
  const [question, setQuestion] = useState<DateOrderQuestion>();

  if (answer?.step === "imported") {
    return (
      <Notice tone="good">
        <p>
          Imported: {answer.added} added, {answer.changed} updated.
        </p>
        {answer.unanswered && (
          <p>Lines skipped for now: {answer.unanswered}. Import the file again to decide them.</p>
        )}
        <Link href="/manage/members" className="btn btn-primary">
          See the roster
        </Link>
      </Notice>
    );
  }
  const preview = answer?.step === "done" ? answer : null;
  return (
    <Form
      action={send}
      onDone={({ data }) => {
        setAnswer(data);
        if (data?.step === "ask") setQuestion(data);
      }}
      className="space-y-6"
    >
      <div className="card space-y-4">
        <Field
          label="Roster file"
          hint="CSV or Excel, with a heading on each column. Only the names are needed."
          name="file"
          type="file"
          accept=".csv,.tsv,.txt,.xlsx"
          onChange={() => {
            setAnswer(undefined);
            setQuestion(undefined);
          }}
          required
        />
        {question && <DateOrderChoice asked={question} onChoose={() => setAnswer(undefined)} />}
        {!preview && <Submit>Preview</Submit>}
      </div>
      {preview && <Preview preview={preview} />}
      {preview && preview.counts.added + preview.counts.changed + preview.questions.length > 0 && (
        <Submit name="confirm" value="yes">
          Import the roster
        </Submit>
      )}
    </Form>
  );
}
