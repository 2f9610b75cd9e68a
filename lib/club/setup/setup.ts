/** The first start: a one-time link creates the club and its first manager. */
import { z } from "zod";
import type { Db, Tx } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { clubFields, findClub } from "../club";
import type { Context } from "../context";
import { email, parse, text } from "../input";
import { addStartingGameTypes } from "./starting-game-types";
import { changeClub } from "../transaction";
import { findLink, issueLink, spendLink } from "../people/links";
import { hashPassword, newPassword } from "../people/password";

/** The path to print at start-up, or null once the club exists. */
export async function setupLink(db: Db): Promise<string | null> {
  if (await findClub({ db })) return null;
  return `/setup?token=${await issueLink(db, "setup", null, new Date())}`;
}

export async function isSetupLink(ctx: Context, token: string): Promise<boolean> {
  return (await findLink(ctx.db, "setup", token, ctx.now)) !== null;
}

const clubSchema = z.object(clubFields);

export async function createClub(
  tx: Tx,
  details: z.output<typeof clubSchema> & { demo?: boolean },
): Promise<void> {
  const { clubName, timeZone, venueName, venueAddress, venuePhone, demo } = details;
  const venue = { name: venueName, address: venueAddress, phone: venuePhone };
  await tx.club.create({ data: { name: clubName, timeZone, demo, venue: { create: venue } } });
  await addStartingGameTypes(tx);
}

const setupSchema = clubSchema.extend({
  token: z.string(),
  name: text("your name", 100),
  email,
  password: newPassword,
});

export async function setUpClub(ctx: Context, input: unknown): Promise<{ email: string }> {
  const details = parse(setupSchema, input);
  await changeClub(ctx, "Set up the club", async (tx) => {
    await spendLink(tx, "setup", details.token, ctx.now);
    if (await findClub({ db: tx })) throw new UserError("The club is already set up.", "conflict");
    await tx.userLink.deleteMany({ where: { purpose: "setup" } });
    await createClub(tx, details);
    const passwordHash = await hashPassword(details.password);
    await tx.user.create({
      data: { name: details.name, email: details.email, role: "manager", passwordHash },
    });
  });
  return { email: details.email };
}
