/** A member's choices about their data. A manager sees the first two on the member's page. */
import type { ReactNode } from "react";
import { Form, Submit } from "@/app/_components/form";
import { HIDDEN_NAME } from "@/lib/club/games/players";
import type { Member } from "@/lib/club/members/members";
import { askErasureAction, hideNameAction } from "./actions";

export function HideName({ member: { id, name, hidden } }: { member: Member }): ReactNode {
  return (
    <Form action={hideNameAction} className="space-y-2">
      <input type="hidden" name="memberId" value={id} />
      <input type="hidden" name="on" value={String(!hidden)} />
      <p role="status">Public results show “{hidden ? HIDDEN_NAME : name}”.</p>
      <Submit className="btn">{hidden ? "Show" : "Hide"} the name</Submit>
    </Form>
  );
}

export function DownloadData({ member }: { member: Member }): ReactNode {
  return (
    <div className="space-y-2">
      <p>One file holds the details, results, bookings, payments and email that the club keeps.</p>
      <a href={`/me/privacy/data?member=${member.id}`} className="btn" download>
        Download the data
      </a>
    </div>
  );
}

export function AskErasure({
  member: { id, name, erasureAskedAt },
}: {
  member: Member;
}): ReactNode {
  const asked = erasureAskedAt !== null;
  return (
    <Form
      action={askErasureAction}
      confirm={asked ? undefined : `Ask the club to erase ${name}?`}
      className="space-y-2"
    >
      <input type="hidden" name="memberId" value={id} />
      <input type="hidden" name="on" value={String(!asked)} />
      <p role="status">
        {asked
          ? "You have asked to be erased. A manager will settle any balance and then do it."
          : "Being erased removes your name, contacts and sign-in for good. Old results stay, under no name."}
      </p>
      <Submit className={asked ? "btn" : "btn btn-danger"}>
        {asked ? "Take back my request" : "Ask to be erased"}
      </Submit>
    </Form>
  );
}
