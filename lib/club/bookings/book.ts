/** Booking a game, asking for a partner, and canceling. The gate's lock keeps the count true. */
import { z } from "zod";
import type { Member, Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { ruleFault } from "@/lib/games/party-rule";
import { isTeamGame } from "@/lib/games/plan";
import type { Money } from "@/lib/money/cents";
import { feeInWords } from "@/lib/money/fee-words";
import { moneyOf, today } from "../club";
import { type Context, hasRole, requireRole } from "../context";
import { requireUnchanged } from "../edits";
import { requireKeptHere } from "../games/keeper";
import { requireSite } from "../transaction";
import { sendSoon } from "../outbox/queue";
import { type Change, changeGameAs } from "../games/gate";
import { type GameDetails, loadGame } from "../games/state";
import { checkbox, id, optionalText, parse } from "../input";
import { countAttempt } from "../rate-limit";
import { leaveParty } from "./leave";
import {
  bookedInWords,
  type BookingStatus,
  countPlayers,
  loadParties,
  namesAre,
  namesOf,
  nextToBook,
  type Party,
  partyOf,
  promoteWaiting,
  takesBookings,
  tellPlayers,
  without,
  writeParty,
} from "./parties";
import { loadMember, memberNamed, partnerField } from "./players";

export const MAX_TEAM = 6;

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

function whyClosed({ courseId, format, status, title }: GameDetails): string {
  if (courseId) return "This course has no more classes";
  if (format.unscored) return `${title} is ${status === "cancelled" ? "canceled" : "over"}`;
  return `This game ${status === "cancelled" ? "is canceled" : "has started or is over"}`;
}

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
  const result = await changeGameAs(ctx, gameId, async (tx, { game: asked }) => {
    await requireSite(tx);
    requireKeptHere(asked);
    const open = await nextToBook(tx, asked, await today({ db: tx, now: ctx.now }));
    if (!open) throw new UserError(`${whyClosed(asked)}, so its bookings are closed.`, "conflict");
    const game = open.id === asked.id ? asked : await loadGame(tx, open.id);
    const member = await (memberId
      ? loadMember(tx, memberId)
      : memberNamed(tx, name, { guest: !!guest, staff: true, field: "name" }));
    return work({ tx, now: ctx.now, game, parties: await loadParties(tx, gameId), member });
  });
  sendSoon();
  return result;
}

/** A party that only changes partners keeps its place, or its turn on the waiting list. */
function statusFor({ game, parties }: Desk, joining: Party[], size: number): BookingStatus {
  const [held] = joining;
  const others = parties.filter((party) => !joining.includes(party));
  const fits = countPlayers(others, "booked") + size <= (game.capacity ?? Infinity);
  if (held?.status === "booked") {
    if (fits) return "booked";
    throw new UserError("The game has no room for more players. Your booking stands.", "conflict");
  }
  return fits && !held && countPlayers(others, "waiting") === 0 ? "booked" : "waiting";
}

/**
 * The bookings that become the new one, the best first. Staff may put whole parties together, as two
 * pairs into a team. The partner desk holds nothing to bring.
 */
function partiesJoining({ parties, member }: Desk, members: Member[], staff: boolean): Party[] {
  const own = partyOf(parties, member.id);
  return parties
    .filter((party) => party === own || (staff && without(party.members, members).length === 0))
    .filter(({ status }) => status !== "seeking-partner")
    .sort((a, b) => Number(b.status === "booked") - Number(a.status === "booked"));
}

function checkParty({ game, parties, member }: Desk, partners: Member[], joining: Party[]): void {
  const field = partnerField(0);
  if (game.format.unscored) {
    if (partners.length === 0) return;
    throw new UserError(`${game.title} is booked one person at a time.`, "invalid", field);
  }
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
    if (theirs && theirs.status !== "seeking-partner" && !joining.includes(theirs)) {
      const message = `${partner.name} has already booked with someone else.`;
      throw new UserError(message, "conflict", partnerField(at));
    }
  }
  const fault = ruleFault(game.format, [member, ...partners]);
  if (fault) throw new UserError(fault, "invalid", field);
}

function feeNote(game: GameDetails, money: Money): string {
  return game.courseId && game.fee ? ` The fee is paid once: ${feeInWords(game, money)}.` : "";
}

const booking = whose.extend({
  partnerId: id.optional(),
  /** For a team that is made up of people already listed. */
  teammateIds: z.array(id).max(MAX_TEAM).default([]),
  partnerNames: z.array(typedName).max(MAX_TEAM).default([]),
  guest: checkbox,
});

/** The base of a player's booking form, so that it drops nobody whom they have not seen. */
export function partnerValues(partners: Pick<Member, "id">[]): { partners: string[] } {
  return { partners: partners.map(({ id }) => id).sort() };
}

/** Booking again with another partner changes the booking; with the same one it changes nothing. */
export async function bookGame(ctx: Context, input: unknown): Promise<BookingStatus> {
  requireRole(ctx, "player");
  const request = parse(booking, input);
  return atDesk(ctx, request, async (desk) => {
    const { tx, now, game, member } = desk;
    const partners: Member[] = [];
    for (const partnerId of [request.partnerId ?? [], request.teammateIds].flat()) {
      partners.push(await loadMember(tx, partnerId));
    }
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
    const members = [member, ...partners];
    const joining = partiesJoining(desk, members, staff);
    checkParty(desk, partners, joining);

    const held = own?.status === "seeking-partner" ? undefined : own;
    const dropped = without(held?.members ?? [], members);
    if (held && dropped.length === 0 && held.members.length === members.length) {
      return { summary: null, result: held.status };
    }
    if (held) requireUnchanged(input, partnerValues(without(held.members, [member])));
    const status = statusFor(desk, joining, members.length);
    await writeParty(tx, game, members, status, joining[0]?.since ?? now);
    await writeParty(tx, game, dropped, "cancelled", now);

    const booked = status === "booked";
    await tellPlayers(tx, now, game, members, {
      news: booked ? "Booked" : "On the waiting list",
      body: booked
        ? `${namesAre(members)} booked for ${bookedInWords(game)}.${feeNote(game, await moneyOf({ db: tx }))}`
        : `${game.courseId ? game.title : bookedInWords(game)} is full, so ${namesAre(members)} on the waiting list. We will write if a place comes free.`,
    });
    await tellPlayers(tx, now, game, dropped, {
      news: "Booking canceled",
      body: `${member.name} has changed the booking for ${bookedInWords(game)}. It no longer includes ${namesOf(dropped)}.`,
      about: [member],
    });
    await promoteWaiting(tx, now, game);
    const result = partyOf(await loadParties(tx, game.id), member.id)?.status ?? status;
    return { summary: booked ? "Took a booking" : "Added to the waiting list", result };
  });
}

const together = z.object({
  gameId: id,
  memberIds: z
    .array(id)
    .min(2, "Choose at least two.")
    .max(MAX_TEAM, "A team has at most six players."),
});

/** Staff make one booking of people who asked apart. */
export async function bookTogether(ctx: Context, input: unknown): Promise<BookingStatus> {
  requireRole(ctx, "director");
  const { gameId, memberIds } = parse(together, input);
  return bookGame(ctx, { gameId, memberId: memberIds[0], teammateIds: memberIds.slice(1) });
}

/** The partner desk holds no place: that is taken when two players pair up. */
export async function seekPartner(ctx: Context, input: unknown): Promise<void> {
  requireRole(ctx, "player");
  return atDesk(ctx, parse(whose.extend({ guest: checkbox }), input), async (desk) => {
    if (desk.game.format.unscored) throw new UserError(`${desk.game.title} needs no partner.`);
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
        body: `The booking for ${namesOf(leaving)} in ${bookedInWords(game)} is canceled.${rest}`,
      });
    }
    await promoteWaiting(tx, now, game);
    return { summary: "Canceled a booking", result: undefined };
  });
}
