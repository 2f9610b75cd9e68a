/** The forms with which one member books, changes or cancels. */
import type { ReactNode } from "react";
import { Check, Field } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Notice } from "@/app/_components/notice";
import { partnerValues } from "@/lib/club/bookings/book";
import { partnerField } from "@/lib/club/bookings/players";
import { versionOf } from "@/lib/club/edits";
import type { BookingView, Named, OwnBooking } from "@/lib/club/schedule/booking-views";
import { bookAction, cancelBookingAction, seekPartnerAction } from "./actions";
import { bookingInWords } from "./booking-parts";
import { TeammateFields } from "./teammate-fields";

interface Props {
  view: BookingView;
  member: Named;
  /** Their usual partners. */
  usual: Named[];
}

export function Whose({ view, member }: Omit<Props, "usual">): ReactNode {
  return (
    <>
      <input type="hidden" name="gameId" value={view.game.id} />
      <input type="hidden" name="memberId" value={member.id} />
    </>
  );
}

/** With `current`, it changes a booking that already has these partners. */
function ChoosePartner({ view, member, usual, current }: Props & { current?: Named[] }): ReactNode {
  const { teams } = view.game.format;
  const verb = current ? "Play" : view.full ? "Join the waiting list" : "Book";
  const taken = [...(current ?? []), ...view.seekers];
  const base = versionOf(partnerValues(current ?? []));
  const offer = (people: Named[], style: string): ReactNode => (
    <Form action={bookAction} base={base} className="flex flex-wrap gap-2">
      <Whose view={view} member={member} />
      {people.map(({ id, name }, index) => (
        <Submit
          key={id}
          name="partnerId"
          value={id}
          className={`btn max-sm:w-full ${index === 0 ? style : ""}`}
        >
          {verb} with {name}
        </Submit>
      ))}
    </Form>
  );
  const offered = teams ? [] : usual.filter(({ id }) => !taken.some((other) => other.id === id));
  return (
    <div className="space-y-5">
      {offered.length > 0 && offer(offered, "btn-primary")}
      <Form action={bookAction} base={base} className="space-y-2">
        <Whose view={view} member={member} />
        <Field
          label={offered.length > 0 ? "Another partner's name" : "Partner's name"}
          name={partnerField(0)}
          list="names"
          autoComplete="off"
          defaultValue={teams ? current?.[0]?.name : ""}
          required
        />
        {teams && <TeammateFields names={current?.slice(1).map(({ name }) => name)} />}
        <Check label="This is a guest who is new to the club" name="guest" />
        <Submit className={offered.length > 0 ? "btn" : undefined}>
          {current ? "Change the booking" : verb}
        </Submit>
      </Form>
      {view.seekers.length > 0 && (
        <div className="space-y-2">
          <h3>Looking for a partner</h3>
          {offer(view.seekers, "")}
        </div>
      )}
    </div>
  );
}

export function NewBooking(props: Props): ReactNode {
  return (
    <>
      <ChoosePartner {...props} />
      <Form action={seekPartnerAction} className="space-y-2 border-t border-line pt-4">
        <Whose {...props} />
        <p className="text-sm text-muted">
          No partner? The desk shows your name to members who sign in.
        </p>
        <Submit className="btn">Ask the partner desk</Submit>
      </Form>
    </>
  );
}

export function HeldBooking({ booking, ...props }: Props & { booking: OwnBooking }): ReactNode {
  const { status, partners } = booking;
  const seeking = status === "seeking-partner";
  return (
    <>
      <Notice tone={status === "booked" ? "good" : "warn"}>
        <p className="font-semibold">{bookingInWords(booking)}</p>
        {seeking && <p>No place is held until you have a partner.</p>}
        {status === "waiting" && (
          <p>When a place comes free it goes to the next in line. You need do nothing.</p>
        )}
      </Notice>
      {props.view.open && (
        <>
          <details key={partners.map(({ id }) => id).join()} open={seeking}>
            <summary>{seeking ? "Found a partner?" : "Change partner"}</summary>
            <ChoosePartner {...props} current={seeking ? undefined : partners} />
          </details>
          <Form
            action={cancelBookingAction}
            confirm={seeking ? undefined : "Cancel this booking?"}
            className="flex flex-wrap gap-2 max-sm:*:grow"
          >
            <Whose {...props} />
            <Submit className="btn btn-danger">
              {seeking
                ? "Leave the partner desk"
                : partners.length === 1
                  ? "Cancel for both"
                  : "Cancel for all"}
            </Submit>
            {!seeking && (
              <Submit name="alone" value="true" className="btn">
                Cancel only {props.member.name}
              </Submit>
            )}
          </Form>
        </>
      )}
    </>
  );
}
