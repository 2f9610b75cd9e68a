import type { ReactNode } from "react";
import { Select, TextArea } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Section } from "@/app/_components/page-frame";
import { Suited } from "@/app/_components/suited";
import { StepFields } from "@/app/_components/wizard/step-fields";
import { MAX_NOTE } from "@/lib/calls/call-event";
import type { RequestOptions } from "@/lib/club/calls/requests";
import { isTeamGame } from "@/lib/games/plan";
import { requestAction } from "./actions";

export function AppealForms({ game, appealable }: RequestOptions): ReactNode {
  if (appealable.length === 0) return null;
  return (
    <Section title="Appeal a ruling">
      {appealable.map((call) => (
        <Form key={call.id} action={requestAction} className="card space-y-3">
          <StepFields gameId={game.id} action="appeal" call={call} />
          <h3>
            {call.title} on board {call.board}
          </h3>
          <p>
            <Suited>{call.summary}</Suited>
          </p>
          <TextArea
            label="Why is the ruling wrong?"
            hint={`${isTeamGame(game) ? "Your captain" : "Your partner"} must agree to the appeal (Law 92D). Only directors read this.`}
            name="note"
            maxLength={MAX_NOTE}
            required
          />
          <Submit>Send the appeal</Submit>
        </Form>
      ))}
    </Section>
  );
}

export function CorrectionForm(props: RequestOptions & { seatingId?: string }): ReactNode {
  const options = props.boards.map(({ seatingId, board, result }) => ({
    value: seatingId,
    label: `Board ${board}: ${result}`,
  }));
  return (
    <Section title="Ask for a score correction">
      <Form action={requestAction} reset className="card space-y-3">
        <StepFields gameId={props.game.id} action="request" />
        <Select
          label="Which board?"
          name="seatingId"
          defaultValue={props.seatingId}
          options={[{ value: "", label: "Choose a board" }, ...options]}
          required
        />
        <TextArea
          label="What should the result be?"
          hint="For example: we made ten tricks, not nine. Only directors read this."
          name="note"
          maxLength={MAX_NOTE}
          required
        />
        <Submit>Send the request</Submit>
      </Form>
    </Section>
  );
}
