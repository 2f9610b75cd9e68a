/** Erasing a member. Their results and money stay whole, under no name. */
import { z } from "zod";
import type { Member, Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { promoteWaiting } from "../bookings/parties";
import { type Context, requireRole } from "../context";
import { lockGames } from "../games/lock";
import { forgetMail } from "../outbox/queue";
import { id, parse } from "../input";
import { lockLedger } from "../money/ledger";
import { changeClub } from "../transaction";
import { CURRENT, idsOf, requireMember } from "../identity/identity";
import { scrubPerson } from "./scrub";

export const ERASED_NAME = "Former member";

const BLANK = {
  name: ERASED_NAME,
  email: null,
  phone: null,
  note: "",
  userId: null,
  acblNumber: null,
  lifeMaster: false,
  acblLapsed: false,
  masterpoints: null,
  paidUntil: null,
  stationary: false,
  distinctFrom: [],
  erasureAskedAt: null,
  hidden: true,
  unsubscribed: true,
  erased: true,
};

/** Returns the addresses of the sign-ins deleted. One shared with a spouse becomes the spouse's. */
async function dropSignIns(tx: Tx, records: Member[]): Promise<string[]> {
  const users = await tx.user.findMany({
    where: {
      OR: [
        { id: { in: records.flatMap(({ userId }) => userId ?? []) } },
        { email: { in: records.flatMap(({ email }) => email ?? []) } },
      ],
    },
  });
  const dropped: string[] = [];
  for (const { id, name, email, role } of users) {
    const spouse = await tx.member.findFirst({
      where: { ...CURRENT, OR: [{ userId: id }, { email }] },
    });
    if (spouse && (role === "player" || !records.some((record) => record.name === name))) {
      if (role === "player") await tx.user.update({ where: { id }, data: { name: spouse.name } });
    } else if (role === "director" || role === "manager") {
      throw new UserError(
        `${name} is a ${role}. Make them a player under People and roles first.`,
        "conflict",
      );
    } else {
      await tx.mail.deleteMany({ where: { userId: id } });
      await tx.user.delete({ where: { id } });
      dropped.push(email);
    }
  }
  return dropped;
}

async function dropBookings(tx: Tx, ids: string[], now: Date): Promise<void> {
  const games = await tx.game.findMany({
    where: { status: "scheduled", bookings: { some: { memberId: { in: ids } } } },
    orderBy: { id: "asc" },
  });
  for (const { id } of games) await lockGames(tx, { id: id });
  await tx.booking.deleteMany({ where: { memberId: { in: ids } } });
  for (const game of games) await promoteWaiting(tx, now, game);
}

export async function eraseMember(ctx: Context, input: unknown): Promise<void> {
  requireRole(ctx, "manager");
  const { memberId } = parse(z.object({ memberId: id }), input);
  await changeClub(ctx, "Erased a member", async (tx) => {
    await lockLedger(tx);
    const ids = await idsOf(tx, (await requireMember(tx, memberId)).id);
    const theirs = { in: ids };
    const records = await tx.member.findMany({ where: { id: theirs } });

    await dropBookings(tx, ids, ctx.now);
    for (const record of records) await forgetMail(tx, record);
    await tx.member.updateMany({ where: { id: theirs }, data: BLANK });
    const addresses = await dropSignIns(tx, records);
    await tx.importedNumber.deleteMany({ where: { memberId: theirs } });
    await tx.matchQuestion.deleteMany({
      where: { OR: [{ newcomerId: theirs }, { candidateId: theirs }] },
    });
    await tx.ledgerLine.updateMany({ where: { playerId: theirs }, data: { note: "" } });
    for (const address of [...addresses, ...records.flatMap(({ email }) => email ?? [])]) {
      await tx.rateLimit.deleteMany({ where: { key: { endsWith: `:${address}` } } });
    }
    await scrubPerson(tx, records, addresses);
  });
}
