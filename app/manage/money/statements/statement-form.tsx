"use client";

import { type ReactNode, useState } from "react";
import { DateOrderChoice } from "@/app/_components/date-order";
import { Field } from "@/app/_components/fields";
import { useMoney } from "@/app/_components/money/currency";
import { Notice } from "@/app/_components/notice";
import type { StatementImported } from "@/lib/club/statements/import";
import type { Answer, Answers } from "@/lib/club/statements/plan";
import { MAX_STATEMENT_MEGABYTES, STATEMENT_TOO_LARGE } from "@/lib/formats/statements/statement";
import type { DateOrderQuestion } from "@/lib/formats/written-date";
import type { FormState } from "@/lib/web/form-state";
import { useSend } from "@/lib/web/send/use-send";
import { type Reply, statementAction } from "./actions";
import { Preview } from "./preview";

interface Work {
  file: File;
  dateOrder?: string;
  answers: Answers;
}

async function post(
  { file, dateOrder = "", answers }: Work,
  token = "",
): Promise<FormState<Reply>> {
  if (file.size > MAX_STATEMENT_MEGABYTES * 1e6) return { error: STATEMENT_TOO_LARGE };
  const form = new FormData();
  for (const [name, value] of Object.entries({ file, dateOrder, token })) form.set(name, value);
  for (const [line, { memberId = "", as = "" }] of Object.entries(answers)) {
    form.set(`answers.${line}.memberId`, memberId);
    form.set(`answers.${line}.as`, as);
  }
  return statementAction({}, form);
}

function Imported({ credited, amount, matched, repeats, leftOut }: StatementImported): ReactNode {
  const money = useMoney();
  const counts = [
    `${credited} credited (${money(amount, { exact: true })})`,
    matched > 0 && `${matched} matched`,
    repeats > 0 && `${repeats} imported before`,
  ];
  return (
    <Notice tone="good">
      <p>Imported: {counts.filter(Boolean).join(", ")}.</p>
      {leftOut > 0 && <p>Left out: {leftOut}. Import the file again to decide them.</p>}
    </Notice>
  );
}

/** Each answer is sent at once, since it can change what the other rows are matched to. */
export function StatementForm(): ReactNode {
  const { pending, error, send } = useSend<Reply>();
  const [work, setWork] = useState<Work>();
  const [reply, setReply] = useState<Reply>();
  const [question, setQuestion] = useState<DateOrderQuestion>();
  const [imports, setImports] = useState(0);

  function ask(next: Work, token?: string): void {
    send(
      () => post(next, token),
      ({ data }) => {
        setWork(next);
        setReply(data);
        if (data?.step === "ask") setQuestion(data);
        if (data?.step !== "imported") return;
        setWork(undefined);
        setQuestion(undefined);
        setImports(imports + 1);
      },
    );
  }

  function choose(file: File | undefined): void {
    setWork(file && { file, answers: {} });
    setReply(undefined);
    setQuestion(undefined);
    if (file) ask({ file, answers: {} });
  }

  const answer = (line: number, given: Answer): void =>
    work && ask({ ...work, answers: { ...work.answers, [line]: given } });
  const preview = reply?.step === "done" ? reply : null;
  const counts = preview?.rows.some(({ fate }) => ["credited", "desk", "payout"].includes(fate));
  return (
    <fieldset disabled={pending} aria-busy={pending} className="min-w-0 space-y-6">
      <div className="card space-y-4">
        <Field
          key={imports}
          label="Statement file"
          hint="As you downloaded it from the bank, PayPal or Venmo: CSV, Excel or OFX."
          type="file"
          accept=".csv,.tsv,.txt,.xlsx,.ofx,.qfx,.qbo"
          onChange={({ target }) => choose(target.files?.[0])}
        />
        {work && question && (
          <DateOrderChoice
            asked={question}
            chosen={work.dateOrder ?? ""}
            onChoose={(dateOrder) => ask({ ...work, dateOrder })}
          />
        )}
        {pending && !preview && <p role="status">Reading the statement…</p>}
      </div>
      {reply?.step === "imported" && <Imported {...reply} />}
      {work && preview && <Preview preview={preview} answers={work.answers} onAnswer={answer} />}
      {(error ?? preview) && (
        <div className={`space-y-3 ${error ? "sticky bottom-0 bg-paper py-3" : ""}`}>
          {error && <Notice tone="error">{error}</Notice>}
          <div className="flex flex-wrap gap-2">
            {work && counts && (
              <button className="btn btn-primary" onClick={() => ask(work, preview?.token)}>
                Import the statement
              </button>
            )}
            {work && error && (
              <button className="btn" onClick={() => ask(work)}>
                Check it again
              </button>
            )}
          </div>
          {preview && !counts && <p className="font-semibold">There is nothing new to import.</p>}
        </div>
      )}
    </fieldset>
  );
}
