/** Who has booked, for a manager who also takes bookings by phone. */
import type { ReactNode } from "react";
import { Check, Field } from "@/app/_components/fields";
import { Form, Submit } from "@/app/_components/form";
import { Section } from "@/app/_components/page-frame";
import { bookForOthersAction, cancelBookingAction } from "@/app/me/actions";
import { BookingBadge, NameList } from "@/app/me/booking-parts";
import { takesBookings } from "@/lib/club/bookings/book";
import { countPlayers, namesOf, type Party } from "@/lib/club/bookings/parties";
import { partnerChoices } from "@/lib/club/schedule/booking-views";
import { today } from "@/lib/club/club";
import { takesMail } from "@/lib/club/outbox/queue";
import type { GameDetails } from "@/lib/club/games/state";
import { load } from "@/lib/web/context";

function PartyRow({
  gameId,
  party,
  open,
}: {
  gameId: string;
  party: Party;
  open: boolean;
}): ReactNode {
  const names = namesOf(party.members);
  return (
    <li className="flex items-center justify-between gap-3">
      <div className="min-w-0">
        {names} <BookingBadge status={party.status} />
        {party.members
          .filter((member): boolean => !takesMail(member))
          .map(({ id, name, phone }) => (
            <p key={id} className="text-sm text-muted">
              {name} gets no email{phone && `: call ${phone}`}.
            </p>
          ))}
      </div>
      {open && (
        <Form
          action={cancelBookingAction}
          confirm={`Cancel the booking for ${names}?`}
          className="shrink-0"
        >
          <input type="hidden" name="gameId" value={gameId} />
          <input type="hidden" name="memberId" value={party.members[0]?.id} />
          <Submit className="btn btn-quiet" aria-label={`Remove ${names}`}>
            Remove
          </Submit>
        </Form>
      )}
    </li>
  );
}

export async function Bookings({
  game,
  parties,
}: {
  game: GameDetails;
  parties: Party[];
}): Promise<ReactNode> {
  const open = takesBookings(game, await load(today));
  if (!open && parties.length === 0) return null;
  const booked = `${countPlayers(parties, "booked")}${game.capacity ? ` of ${game.capacity}` : ""}`;
  const { names } = await load(partnerChoices);
  return (
    <Section title={`Bookings: ${booked} players`}>
      {parties.length > 0 && (
        <ul className="rows">
          {parties.map((party) => (
            <PartyRow key={party.id} gameId={game.id} party={party} open={open} />
          ))}
        </ul>
      )}
      {open && (
        <details className="card py-2 sm:py-2">
          <summary>Take a booking</summary>
          <Form action={bookForOthersAction} reset className="space-y-4 pb-3">
            <input type="hidden" name="gameId" value={game.id} />
            <NameList names={names} />
            <Field label="Player" name="name" list="names" autoComplete="off" required />
            <Field
              label="Partner"
              name="partnerName"
              list="names"
              autoComplete="off"
              hint="Leave empty to list the player at the partner desk."
            />
            <Check label="Add a name that is not on the club's list as a guest" name="guest" />
            <Submit className="btn">Add the booking</Submit>
          </Form>
        </details>
      )}
    </Section>
  );
}
