/** The club's own details and policies. */
import { z } from "zod";
import { dateIn, isTimeZone } from "@/lib/dates/local-date";
import type { Club, Tx, Venue } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { RULE_SETS } from "@/lib/games/plan";
import { type Context, requireRole } from "./context";
import { checkbox, optionalText, parse, text } from "./input";
import { changeClub } from "./transaction";

export type ClubDetails = Club & { venue: Venue };

/** Null until the setup link has been used. */
export function findClub({ db }: { db: Tx }): Promise<ClubDetails | null> {
  return db.club.findUnique({ where: { id: 1 }, include: { venue: true } });
}

export async function getClub(ctx: { db: Tx }): Promise<ClubDetails> {
  const club = await findClub(ctx);
  if (!club) throw new UserError("The club has not been set up yet.", "not-found");
  return club;
}

/** Today's date on the club's clock. */
export async function today(ctx: { db: Tx; now: Date }): Promise<string> {
  return dateIn((await findClub(ctx))?.timeZone ?? "UTC", ctx.now);
}

export const clubFields = {
  clubName: text("the club's name", 100),
  timeZone: z.string("Choose a time zone.").refine(isTimeZone, "Choose a time zone from the list."),
  venueName: text("the venue's name", 100),
  venueAddress: optionalText("the address"),
  venuePhone: optionalText("the phone number", 40),
};

const settings = z.object({
  ...clubFields,
  rules: z.enum(RULE_SETS),
  correctionMinutes: z.coerce.number().int().min(30).max(525_600),
  showTravelers: checkbox,
});

export async function updateClub(ctx: Context, input: unknown): Promise<void> {
  requireRole(ctx, "manager");
  const { clubName, venueName, venueAddress, venuePhone, ...rest } = parse(settings, input);
  const venue = { name: venueName, address: venueAddress, phone: venuePhone };
  await changeClub(ctx, "Changed the club's settings", (tx) =>
    tx.club.update({
      where: { id: 1 },
      data: { ...rest, name: clubName, venue: { update: venue } },
    }),
  );
}
