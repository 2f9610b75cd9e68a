/** What the director can do with a call, which depends on where it stands. */
import type { ReactNode } from "react";
import { Field, Select, TextArea } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Suited } from "@/app/_components/suited";
import { StepFields } from "@/app/_components/wizard/step-fields";
import { describeResult } from "@/lib/bridge/result";
import { MAX_NOTE } from "@/lib/calls/call-event";
import { BARE_CALL, SCORE_CORRECTION } from "@/lib/calls/kinds";
import { isDecided } from "@/lib/calls/status";
import type { CallDetails } from "@/lib/club/calls/calls";
import { callEventAction, correctScoreAction } from "../actions";

interface Props {
  call: CallDetails;
}

const PUBLIC_NOTE = "Anyone who reads the ruling sees this.";

const NOTE_EVENTS = {
  withdraw: { label: "Why? (optional)", submit: "Withdraw it", hint: PUBLIC_NOTE },
  appeal: {
    label: "What do the players say?",
    submit: "Record the appeal",
    hint: "For directors only.",
  },
  uphold: { label: "Your reason", submit: "Send the answer", hint: PUBLIC_NOTE },
};

function NoteEvent(props: Props & { action: keyof typeof NOTE_EVENTS; title: string }): ReactNode {
  const { call, action, title } = props;
  const { label, submit, hint } = NOTE_EVENTS[action];
  return (
    <details>
      <summary>{title}</summary>
      <Form action={callEventAction} className="space-y-3 pb-3">
        <StepFields gameId={call.game.id} action={action} call={call} />
        <TextArea
          label={label}
          hint={call.private ? undefined : hint}
          name="note"
          maxLength={MAX_NOTE}
          required={action !== "withdraw"}
        />
        <Submit className={action === "withdraw" ? "btn btn-danger" : undefined}>{submit}</Submit>
      </Form>
    </details>
  );
}

function Asked({ call, heading }: Props & { heading: string }): ReactNode {
  const asked = call.history.findLast(({ status, note }) => status === call.status && note);
  return (
    <div className="space-y-1 rounded-xl bg-warn-soft p-4">
      <h2>{heading}</h2>
      <p className="whitespace-pre-line">“{asked?.note}”</p>
      <p className="text-sm text-muted">{asked?.who}</p>
    </div>
  );
}

function CorrectScore({ call }: Props): ReactNode {
  const { table } = call;
  return (
    <Form action={correctScoreAction} className="card space-y-3">
      <StepFields gameId={call.game.id} action="correct" call={call} />
      <input type="hidden" name="vulnerable" value={table?.vulnerable ?? ""} />
      <input type="hidden" name="entryId" value={table?.entryId ?? ""} />
      <p>
        Entered now: <Suited>{table?.result ? describeResult(table.result) : "nothing"}</Suited>
      </p>
      <Field
        label="The right result"
        name="result"
        hint="As on a traveler: 4SN+1, 3NXW-2, pass, or a North-South score. Check with both pairs first."
        autoComplete="off"
        required
      />
      {table?.ruled && (
        <Select
          label="This board has a ruling"
          name="rulings"
          options={[
            { value: "keep", label: "Keep the ruling" },
            { value: "withdraw", label: "Withdraw the ruling" },
          ]}
        />
      )}
      <TextArea label="A word to the player (optional)" name="note" maxLength={MAX_NOTE} rows={2} />
      <Submit>Correct the score</Submit>
    </Form>
  );
}

function ruleLabel({ status, kind }: CallDetails): string {
  if (status === "appealed") return "Change the ruling";
  if (status === "withdrawn") return "Rule on it again";
  if (isDecided(status)) return "Amend the ruling";
  return kind === BARE_CALL ? "Take it up" : "Continue";
}

export function CallActions({ call }: Props): ReactNode {
  const { status, kind } = call;
  const wizard = `/direct/${call.game.id}/calls/${call.id}/rule`;
  if (kind === SCORE_CORRECTION) {
    if (status !== "open") return null;
    return (
      <>
        <Asked call={call} heading="The request" />
        <CorrectScore call={call} />
        <NoteEvent call={call} action="uphold" title="The score stands" />
        <Link href={wizard} className="btn">
          It needs a ruling
        </Link>
      </>
    );
  }
  const settled = status !== "open" && status !== "waiting" && status !== "appealed";
  return (
    <>
      {status === "appealed" && <Asked call={call} heading="The appeal" />}
      <Link href={wizard} className={settled ? "btn" : "btn btn-primary"}>
        {ruleLabel(call)}
      </Link>
      <div>
        {status === "appealed" && (
          <NoteEvent call={call} action="uphold" title="Uphold the ruling" />
        )}
        {isDecided(status) && status !== "appealed" && (
          <NoteEvent call={call} action="appeal" title="Record an appeal" />
        )}
        {status !== "withdrawn" && (
          <NoteEvent
            call={call}
            action="withdraw"
            title={isDecided(status) ? "Withdraw the ruling" : "Withdraw the call"}
          />
        )}
      </div>
    </>
  );
}
