/** Booking next week's game, which has room for two pairs. */
import { bookGame, cancelBooking } from "@/lib/club/bookings/book";
import { currentMembers, dropBooking, freePlaces, memberOf } from "../model/office";
import type { Action } from "../step";

export const book: Action = {
  name: "book a game",
  weight: 1,
  theme: "office",
  plan(club) {
    const holding = club.parties
      .filter(({ status }) => status !== "seeking-partner")
      .flatMap(({ members }) => members);
    const [member, partner] = club.dice.some(
      currentMembers(club).filter(({ id }) => !holding.includes(id)),
      2,
    );
    if (!member || !partner) return null;
    const members = [member.id, partner.id];
    return {
      says: `${member.name} and ${partner.name} book`,
      touches: ["bookings"],
      uses: ["bookings"],
      send: () =>
        bookGame(club.director, {
          gameId: club.bookableId,
          memberId: member.id,
          partnerId: partner.id,
        }),
      note() {
        for (const id of members) dropBooking(club, id, false);
        club.parties.push({ members, status: freePlaces(club) > 0 ? "booked" : "waiting" });
      },
    };
  },
};

const cancel: Action = {
  name: "cancel a booking",
  weight: 0.4,
  theme: "office",
  plan(club) {
    const memberId = club.dice.pick(club.parties.flatMap(({ members }) => members));
    const alone = club.dice.chance(0.5);
    if (!memberId) return null;
    return {
      says: `${memberOf(club, memberId).name} cancels${alone ? ", alone" : ""}`,
      touches: ["bookings"],
      send: () => cancelBooking(club.director, { gameId: club.bookableId, memberId, alone }),
      note: () => dropBooking(club, memberId, alone),
    };
  },
};

export const BOOKING_ACTIONS = [book, cancel];
