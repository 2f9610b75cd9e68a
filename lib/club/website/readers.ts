/** Who may read what is for members only. */
import { UserError } from "@/lib/errors/user-error";
import { type Context, hasRole, requireUser } from "../context";

/** A visitor on the roster can sign in too, so a sign-in alone is not enough. */
export function isMember({ actor }: Context): boolean {
  return hasRole(actor, "director") || (actor.kind === "user" && actor.belongs === true);
}

export function requireMembership(ctx: Context): void {
  if (isMember(ctx)) return;
  requireUser(ctx);
  throw new UserError("Only a member of the club can see this.", "forbidden");
}

/** The condition on posts that the caller may read. */
export function readable(ctx: Context): { membersOnly?: false } {
  return isMember(ctx) ? {} : { membersOnly: false };
}
