/** Booking a game, asking for a partner, and canceling. The gate's lock keeps the count true. */
import { z } from "zod";
import type { Member, Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { isTeamGame } from "@/lib/games/plan";
import { today } from "../club";
import { type Context, hasRole, requireRole } from "../context";
import { sendSoon } from "../outbox/queue";
import { type Change, changeGameAs } from "../games/gate";
import type { GameDetails } from "../games/state";
import { checkbox, id, optionalText, parse } from "../input";
import { countAttempt } from "../rate-limit";
import { leaveParty } from "./leave";
import {
  type BookingStatus,
  countPlayers,
  gameInWords,
  loadParties,
  namesOf,
  type Party,
  partyOf,
  promoteWaiting,
  takesBookings,
  tellPlayers,
  without,
  writeParty,
} from "./parties";
import { loadMember, memberNamed, partnerField } from "./players";

const MAX_TEAM = 6;

/** Room for a name with the words that tell namesakes apart. */
const typedName = optionalText("a name", 300);

export { takesBookings };

interface Desk {
  tx: Tx;
  now: Date;
  game: GameDetails;
  parties: Party[];
  member: Member;
}

/** A player acts for their own members. A director also takes bookings for others, by name. */
const whose = z.object({ gameId: id, memberId: id.optional(), name: typedName });

async function atDesk<Result>(
  ctx: Context,
  { gameId, memberId, name, guest }: z.output<typeof whose> & { guest?: boolean },
  work: (desk: Desk) => Promise<Change<Result>>,
): Promise<Result> {
  if (ctx.actor.kind === "user" && !hasRole(ctx.actor, "director")) {
    if (!memberId || !ctx.actor.memberIds.includes(memberId)) {
      throw new UserError("You can change only your own bookings.", "forbidden");
    }
    await countAttempt(ctx, { key: `booking:${ctx.actor.userId}`, attempts: 60, minutes: 15 });
  }
  if (!memberId && !name) throw new UserError("Enter the player's name.", "invalid", "name");
  const result = await changeGameAs(ctx, gameId, async (tx, { game }) => {
    if (!takesBookings(game, await today({ db: tx, now: ctx.now }))) {
      const why = game.status === "cancelled" ? "is canceled" : "has started or is over";
      throw new UserError(`This game ${why}, so its bookings are closed.`, "conflict");
    }
    const member = await (memberId
      ? loadMember(tx, memberId)
      : memberNamed(tx, name, { guest: !!guest, staff: true, field: "name" }));
    return work({ tx, now: ctx.now, game, parties: await loadParties(tx, gameId), member });
  });
  sendSoon();
  return result;
}

/** A party that only changes partners keeps its place, or its turn on the waiting list. */
function statusFor({ game, parties }: Desk, held: Party | undefined, size: number): BookingStatus {
  const others = parties.filter((party) => party !== held);
  const fits = countPlayers(others, "booked") + size <= (game.capacity ?? Infinity);
  if (held?.status === "booked") {
    if (fits) return "booked";
    throw new UserError("The game has no room for more players. Your booking stands.", "conflict");
  }
  return fits && !held && countPlayers(others, "waiting") === 0 ? "booked" : "waiting";
}

function checkParty({ game, parties, member }: Desk, partners: Member[]): void {
  const field = partnerField(0);
  if (partners.length === 0) throw new UserError("Enter your partner's name.", "invalid", field);
  if (partners.length >= (isTeamGame(game) ? MAX_TEAM : 2)) {
    throw new UserError(
      isTeamGame(game) ? "A team has at most six players." : "A pair has two players.",
    );
  }
  for (const [at, partner] of partners.entries()) {
    if ([member, ...partners.slice(0, at)].some(({ id }) => id === partner.id)) {
      throw new UserError("The same player is named twice.", "invalid", partnerField(at));
    }
    const theirs = partyOf(parties, partner.id);
    if (theirs && theirs.status !== "seeking-partner" && theirs !== partyOf(parties, member.id)) {
      const message = `${partner.name} has already booked with someone else.`;
      throw new UserError(message, "conflict", partnerField(at));
    }
  }
}

const booking = whose.extend({
  partnerId: id.optional(),
  partnerNames: z.array(typedName).max(MAX_TEAM).default([]),
  guest: checkbox,
});

/** Booking again with another partner changes the booking; with the same one it changes nothing. */
export async function bookGame(ctx: Context, input: unknown): Promise<BookingStatus> {
  requireRole(ctx, "player");
  const request = parse(booking, input);
  return atDesk(ctx, request, async (desk) => {
    const { tx, now, game, member } = desk;
    const partners = request.partnerId ? [await loadMember(tx, request.partnerId)] : [];
    const own = partyOf(desk.parties, member.id);
    const staff = hasRole(ctx.actor, "director");
    const names = request.partnerNames.filter(Boolean);
    for (const name of names) {
      const asker = {
        staff,
        guest: request.guest,
        surelyGuest: request.guest && names.length === 1 && request.memberId !== undefined,
        field: partnerField(request.partnerNames.indexOf(name)),
        named: [member, ...partners],
        party: own?.members,
      };
      partners.push(await memberNamed(tx, name, asker));
    }
    checkParty(desk, partners);

    const members = [member, ...partners];
    const held = own?.status === "seeking-partner" ? undefined : own;
    const dropped = without(held?.members ?? [], members);
    if (held && dropped.length === 0 && held.members.length === members.length) {
      return { summary: null, result: held.status };
    }
    const status = statusFor(desk, held, members.length);
    await writeParty(tx, game, members, status, held?.since ?? now);
    await writeParty(tx, game, dropped, "cancelled", now);

    const booked = status === "booked";
    await tellPlayers(tx, now, game, members, {
      news: booked ? "Booked" : "On the waiting list",
      body: booked
        ? `${namesOf(members)} are booked for ${gameInWords(game)}.`
        : `${gameInWords(game)} is full, so ${namesOf(members)} are on the waiting list. We will write if a place comes free.`,
    });
    await tellPlayers(tx, now, game, dropped, {
      news: "Booking canceled",
      body: `${member.name} has changed the booking for ${gameInWords(game)}. It no longer includes ${namesOf(dropped)}.`,
      about: [member],
    });
    await promoteWaiting(tx, now, game);
    const result = partyOf(await loadParties(tx, game.id), member.id)?.status ?? status;
    return { summary: booked ? "Took a booking" : "Added to the waiting list", result };
  });
}

/** The partner desk holds no place: that is taken when two players pair up. */
export async function seekPartner(ctx: Context, input: unknown): Promise<void> {
  requireRole(ctx, "player");
  return atDesk(ctx, parse(whose.extend({ guest: checkbox }), input), async (desk) => {
    const own = partyOf(desk.parties, desk.member.id);
    if (own?.status === "seeking-partner") return { summary: null, result: undefined };
    if (own) throw new UserError(`${desk.member.name} has already booked this game.`, "conflict");
    await writeParty(desk.tx, desk.game, [desk.member], "seeking-partner", desk.now);
    return { summary: "Listed a player at the partner desk", result: undefined };
  });
}

const cancellation = whose.extend({ alone: checkbox });

/** With `alone`, the others stay: a partner left on their own goes to the partner desk. */
export async function cancelBooking(ctx: Context, input: unknown): Promise<void> {
  requireRole(ctx, "player");
  const request = parse(cancellation, input);
  return atDesk(ctx, request, async (desk) => {
    const { tx, now, game, member } = desk;
    const own = partyOf(desk.parties, member.id);
    if (!own) return { summary: null, result: undefined };
    const leaving = request.alone ? [member] : own.members;
    const staying = without(own.members, leaving);
    const rest = await leaveParty(tx, now, game, own, leaving);

    if (own.status !== "seeking-partner") {
      await tellPlayers(tx, now, game, own.members, {
        news: staying.length === 0 ? "Booking canceled" : "Booking changed",
        body: `The booking for ${namesOf(leaving)} in ${gameInWords(game)} is canceled.${rest}`,
      });
    }
    await promoteWaiting(tx, now, game);
    return { summary: "Canceled a booking", result: undefined };
  });
}
