/** What every use case receives, and the checks that open each one. */
import type { Db } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { type Authored, authorName } from "@/lib/games/author";

export const ROLES = ["player", "director", "manager"] as const;
export type Role = (typeof ROLES)[number];

export interface UserActor {
  kind: "user";
  userId: string;
  name: string;
  role: Role;
  /** The members this sign-in speaks for. */
  memberIds: string[];
  /** Whether any of them is more than a visitor. Absent means no. */
  belongs?: boolean;
}

/** A phone that has shown a table's code. It may act for that table in that game only. */
export interface TableActor {
  kind: "table";
  gameId: string;
  section: string;
  table: number;
}

/** The command line or a background job: whoever runs those already holds the database. */
export interface SystemActor {
  kind: "system";
}

export type Actor = { kind: "visitor" } | UserActor | TableActor | SystemActor;

export interface Context {
  db: Db;
  actor: Actor;
  now: Date;
  /** The caller's network address, for rate limits. */
  address?: string;
  /** The caller sits at the computer that runs Topboard, with no proxy between. */
  atComputer?: boolean;
  /**
   * Given by a caller that can show a rescoring's preview: the tokens of those agreed to. Without
   * it, a correction that needs one is saved and its publication waits. See games/republish.ts.
   */
  agreedRescorings?: string[];
  onPublicationWaits?: () => void;
}

/** For work that the caller sets off, but that needs no rights of theirs and is not in their name. */
export function asSystem({ db, now }: Pick<Context, "db" | "now">): Context {
  return { db, now, actor: { kind: "system" } };
}

/** A manager can do all that a director can, and a director all that a player can. */
export function hasRole(actor: Actor, role: Role): boolean {
  if (actor.kind === "system") return true;
  return actor.kind === "user" && ROLES.indexOf(actor.role) >= ROLES.indexOf(role);
}

export function requireRole(ctx: Context, role: Role): void {
  if (hasRole(ctx.actor, role)) return;
  if (ctx.actor.kind !== "user") throw new UserError("Sign in to do this.", "unauthenticated");
  throw new UserError(`Only a ${role} can do this.`, "forbidden");
}

export function requireUser(ctx: Context): UserActor {
  if (ctx.actor.kind !== "user") throw new UserError("Sign in to do this.", "unauthenticated");
  return ctx.actor;
}

export function userIdOf(actor: Actor): string | null {
  return actor.kind === "user" ? actor.userId : null;
}

/** What made a row: an actor, a file being imported, or a table that the demo plays for. */
type Maker = Actor | { kind: "file" } | Omit<TableActor, "gameId">;

function authored(maker: Maker): Authored {
  if (maker.kind === "table") {
    return { author: "table", authorSection: maker.section, authorTable: maker.table };
  }
  const nowhere = { authorSection: null, authorTable: null };
  if (maker.kind !== "user") return { ...nowhere, author: maker.kind };
  return { ...nowhere, author: maker.role === "player" ? "player" : "director" };
}

/** The columns that say who made a row. Show them with `authorName`. */
export function authorOf(maker: Maker): Authored & { source: string } {
  const by = authored(maker);
  return { ...by, source: authorName(by, by.authorSection === "A" ? 1 : 2) };
}
