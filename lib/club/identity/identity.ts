/** Finding the one record that stands for a person, whatever has been merged into it. */
import type { Member, Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { type Context, hasRole, requireUser } from "../context";

/** Everyone on the roster. */
export const CURRENT = { mergedIntoId: null, erased: false } as const;

/** Follows a merge, so that an id from an old page still works. The member may be erased. */
export async function findMember(tx: Tx, id: string): Promise<Member | null> {
  if (id.includes("\0")) return null;
  const member = await tx.member.findUnique({ where: { id }, include: { mergedInto: true } });
  if (!member) return null;
  const { mergedInto, ...own } = member;
  return mergedInto ?? own;
}

export async function requireMember(tx: Tx, id: string): Promise<Member> {
  const member = await findMember(tx, id);
  if (!member || member.erased) throw new UserError("There is no such member.", "not-found");
  return member;
}

/** Holds the record until the transaction ends, for an edit that reads it first. */
export async function lockMember(tx: Tx, id: string): Promise<Member> {
  await tx.$queryRaw`SELECT id FROM "Member" WHERE id = ${id} FOR NO KEY UPDATE`;
  return requireMember(tx, id);
}

/** The member's id and those of the duplicates merged into it, which old games and lines keep. */
export async function idsOf(tx: Tx, memberId: string): Promise<string[]> {
  const merged = await tx.member.findMany({
    where: { mergedIntoId: memberId },
    select: { id: true },
  });
  return [memberId, ...merged.map(({ id }) => id)];
}

export function requireSelfOrManager(ctx: Context, memberId: string): void {
  if (hasRole(ctx.actor, "manager") || requireUser(ctx).memberIds.includes(memberId)) return;
  throw new UserError("Only that member or a manager can do this.", "forbidden");
}
