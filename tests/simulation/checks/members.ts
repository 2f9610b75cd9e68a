/** The roster and the bookings are what the office made them. */
import { loadParties } from "@/lib/club/bookings/parties";
import { wholeRoster } from "@/lib/club/members/members";
import { playersIn } from "../model/club";
import { balanceOf, currentMembers, type Member, type Party } from "../model/office";
import { keyed, must, mustEqual } from "../rules";
import type { Check } from "../step";

function detailsOf({
  email,
  phone,
  visitor,
  paidUntil,
}: Omit<Member, "userId" | "mergedInto">): object {
  return { email, phone, visitor, paidUntil };
}

const roster: Check = {
  reads: ["members"],
  async run(club) {
    mustEqual(
      "The roster has each member once, with their own details and balance",
      keyed(await wholeRoster(club.manager), (member) => [
        member.name,
        { ...detailsOf(member), balance: member.balance },
      ]),
      keyed(currentMembers(club), (member) => [
        member.name,
        { ...detailsOf(member), balance: balanceOf(club, member.id) },
      ]),
    );
  },
};

const oneSeatEach: Check = {
  reads: ["names"],
  async run(club) {
    // Whoever has left one game is free to join the other.
    const seated = [club.game, club.alongside].flatMap((game) =>
      playersIn(club, {
        ...game,
        contestants: game.contestants.filter(({ leftFrom }) => !leftFrom),
      }),
    );
    const twice = seated.filter((member, at) => seated.indexOf(member) !== at);
    must(
      "Nobody is checked in twice at one time",
      twice.length === 0,
      twice.map(({ name }) => name),
    );
  },
};

const bookings: Check = {
  reads: ["bookings"],
  async run(club) {
    const parties = await loadParties(club.db, club.bookableId);
    const table = (rows: Party[]): object =>
      keyed(rows, ({ members, status }) => [members.toSorted().join(" and "), status]);
    mustEqual(
      "Places go to whole pairs, in the order in which they asked",
      table(
        parties.map(({ members, status }) => ({ members: members.map(({ id }) => id), status })),
      ),
      table(club.parties),
    );
  },
};

export const MEMBER_CHECKS = [roster, oneSeatEach, bookings];
