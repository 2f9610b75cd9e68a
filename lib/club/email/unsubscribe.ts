/** Stopping the club's email. It is by address, since a couple who share one get one copy. */
import { randomBytes } from "node:crypto";
import { z } from "zod";
import type { Member, Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { type Context, requireUser } from "../context";
import { checkbox, id, parse } from "../input";
import { changeClub } from "../transaction";

export async function unsubscribeToken(tx: Tx, memberId: string): Promise<string> {
  const data = { token: randomBytes(18).toString("base64url"), memberId };
  await tx.unsubscribeToken.createMany({ data, skipDuplicates: true });
  return (await tx.unsubscribeToken.findUniqueOrThrow({ where: { memberId } })).token;
}

async function holderOf(tx: Tx, token: string): Promise<Member> {
  const row =
    id.safeParse(token).success && (await tx.unsubscribeToken.findUnique({ where: { token } }));
  const member =
    row &&
    (await tx.member.findUnique({ where: { id: row.memberId }, include: { mergedInto: true } }));
  if (!member) throw new UserError("This link no longer works.", "not-found");
  return member.mergedInto ?? member;
}

/** The token is all the authority needed, and tells nothing about its holder. */
export async function isUnsubscribed(ctx: Context, token: string): Promise<boolean> {
  return (await holderOf(ctx.db, token)).unsubscribed;
}

async function writeChoice(ctx: Context, members: Member[], unsubscribed: boolean): Promise<void> {
  const where = {
    OR: [
      { id: { in: members.map((member) => member.id) } },
      { email: { in: members.flatMap((member) => member.email ?? []) } },
    ],
  };
  await changeClub(ctx, `Turned a member's email ${unsubscribed ? "off" : "on"}`, (tx) =>
    tx.member.updateMany({ where, data: { unsubscribed } }),
  );
}

const choice = z.object({ unsubscribed: checkbox });

export async function setEmailChoiceByLink(ctx: Context, input: unknown): Promise<void> {
  const { token, unsubscribed } = parse(choice.extend({ token: z.string() }), input);
  await writeChoice(ctx, [await holderOf(ctx.db, token)], unsubscribed);
}

export async function setOwnEmailChoice(ctx: Context, input: unknown): Promise<void> {
  const { memberIds } = requireUser(ctx);
  const { unsubscribed } = parse(choice, input);
  await writeChoice(
    ctx,
    await ctx.db.member.findMany({ where: { id: { in: memberIds } } }),
    unsubscribed,
  );
}
