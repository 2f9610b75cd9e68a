/** Turns the names typed into a booking form into members. */
import { acblNumberKey } from "@/lib/bridge/acbl-number";
import type { Member, Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { nameWords } from "@/lib/names/name";
import { searchNames } from "@/lib/names/search";
import { CURRENT } from "../identity/identity";

export async function loadMember(tx: Tx, memberId: string): Promise<Member> {
  const member = await tx.member.findFirst({ where: { id: memberId, ...CURRENT } });
  if (!member) throw new UserError("There is no such member.", "not-found");
  return member;
}

function keyOf(name: string): string {
  return nameWords(name).toSorted().join(" ");
}

/**
 * Only a whole name or an ACBL number is taken: a near miss would book, and email, a stranger.
 * With `guest`, a name that the club does not know becomes a visitor. Only `staff` learn
 * whose number it is when the member has hidden their name.
 */
export async function memberNamed(
  tx: Tx,
  typed: string,
  { guest, staff }: { guest: boolean; staff: boolean },
): Promise<Member> {
  const roster = await tx.member.findMany({
    where: CURRENT,
    select: { id: true, name: true, acblNumber: true, hidden: true },
  });
  const [number, key] = [acblNumberKey(typed), keyOf(typed)];
  const [only, ...others] = roster.filter((member) =>
    number ? member.acblNumber === number && (staff || !member.hidden) : keyOf(member.name) === key,
  );
  if (others.length > 0) {
    throw new UserError(
      `More than one member is called ${typed}. Enter their ACBL number instead.`,
    );
  }
  if (only) return loadMember(tx, only.id);
  if (guest && /\p{L}/u.test(typed) && !number) {
    return tx.member.create({ data: { name: typed, visitor: true } });
  }
  const near = searchNames(
    roster.filter(({ hidden }) => !hidden),
    typed,
  ).slice(0, 3);
  const names = new Intl.ListFormat("en-US", { type: "disjunction" }).format(
    near.map(({ name }) => name),
  );
  throw new UserError(
    near.length > 0
      ? `Nobody on the club's list is called “${typed}”. Did you mean ${names}?`
      : `Nobody on the club's list is called “${typed}”. Check the spelling, or mark them as a guest.`,
  );
}
