/** Made-up members, and their bookings, for the calendar's and the outbox's tests. */
import { bookGame } from "@/lib/club/bookings/book";
import { loadParties } from "@/lib/club/bookings/parties";

/** Each member's id is their name, and their address is `name@example.com`. */
export function makeMembers(db, names: string[]) {
  const data = names.map((name) => ({
    id: name,
    name,
    email: `${name.toLowerCase()}@example.com`,
  }));
  return db.member.createMany({ data });
}

export function playerFor(ctx, memberId: string) {
  const actor = { kind: "user", userId: `user-${memberId}`, name: memberId, role: "player" };
  return { ...ctx, actor: { ...actor, memberIds: [memberId] } };
}

export function later(ctx, minutes: number) {
  return { ...ctx, now: new Date(ctx.now.getTime() + minutes * 60_000) };
}

export function bookPair(ctx, gameId: string, memberId: string, partnerId: string) {
  return bookGame(playerFor(ctx, memberId), { gameId, memberId, partnerId });
}

/** `Ann+Bob booked`, in the order in which they asked. */
export async function partiesIn(db, gameId: string) {
  const parties = await loadParties(db, gameId);
  return parties.map(
    ({ members, status }) => `${members.map(({ name }) => name).join("+")} ${status}`,
  );
}
