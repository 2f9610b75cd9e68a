/** The members' directory. Nobody is in it until they ask to be. */
import { z } from "zod";
import type { Member, Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { type Context, requireRole } from "../context";
import { rebase } from "../edits";
import { CURRENT, lockMember, requireSelfOrManager } from "../identity/identity";
import { checkbox, id, parse } from "../input";
import { changeClub } from "../transaction";
import { requireMembership } from "./readers";

export async function hasDirectory({ db }: { db: Tx }): Promise<boolean> {
  return (await db.website.count({ where: { directory: true } })) > 0;
}

/** Turning it off keeps each member's choice. */
export async function offerDirectory(ctx: Context, input: unknown): Promise<void> {
  requireRole(ctx, "manager");
  const data = parse(z.object({ directory: checkbox }), input);
  await changeClub(ctx, `Turned the directory ${data.directory ? "on" : "off"}`, (tx) =>
    tx.website.upsert({ where: { id: 1 }, create: data, update: data }),
  );
}

export interface Listing {
  id: string;
  name: string;
  email: string | null;
  phone: string | null;
}

export async function readDirectory(ctx: Context): Promise<Listing[]> {
  requireMembership(ctx);
  if (!(await hasDirectory(ctx))) throw new UserError("The club has no directory.", "not-found");
  const members = await ctx.db.member.findMany({
    where: {
      ...CURRENT,
      visitor: false,
      erasureAskedAt: null,
      OR: [{ directoryEmail: true }, { directoryPhone: true }],
    },
    orderBy: { name: "asc" },
  });
  return members.map(({ id, name, email, phone, directoryEmail, directoryPhone }) => ({
    id,
    name,
    email: directoryEmail ? email : null,
    phone: directoryPhone ? phone : null,
  }));
}

const choice = z.object({ memberId: id, directoryEmail: checkbox, directoryPhone: checkbox });

type Choice = Pick<Member, "directoryEmail" | "directoryPhone">;

export function listingValues({ directoryEmail, directoryPhone }: Choice): Choice {
  return { directoryEmail, directoryPhone };
}

/** Returns whether the member has chosen to be listed. */
export async function chooseListing(ctx: Context, input: unknown): Promise<boolean> {
  const { memberId, ...edited } = parse(choice, input);
  requireSelfOrManager(ctx, memberId);
  return changeClub(ctx, "Changed a member's place in the directory", async (tx) => {
    const member = await lockMember(tx, memberId);
    const data = rebase(input, edited, listingValues(member));
    await tx.member.update({ where: { id: member.id }, data });
    return data.directoryEmail || data.directoryPhone;
  });
}
