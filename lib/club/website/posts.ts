/** Reads news and pages. */
import { dateIn } from "@/lib/dates/local-date";
import type { Post } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { postPath } from "@/lib/website/addresses";
import { cleanHtml, firstPictureIn, summaryOf } from "@/lib/website/html";
import { getClub } from "../club";
import { type Context, requireRole } from "../context";
import { MENU_ORDER } from "./menu";
import { readable, requireMembership } from "./readers";

export interface ShownPost extends Pick<Post, "id" | "kind" | "title" | "body" | "membersOnly"> {
  path: string;
  /** The day it was first posted. */
  date: string;
  summary: string;
  pictureId: string | null;
}

async function shown(ctx: Context, posts: Post[]): Promise<ShownPost[]> {
  if (posts.length === 0) return [];
  const { timeZone } = await getClub(ctx);
  return posts.map((post) => {
    const { id, kind, title, membersOnly } = post;
    // Again, since an erasure or a restored backup writes it without the editor.
    const body = cleanHtml(post.body);
    return {
      id,
      kind,
      title,
      body,
      membersOnly,
      path: postPath(post),
      date: dateIn(timeZone, post.createdAt),
      summary: summaryOf(body),
      pictureId: firstPictureIn(body),
    };
  });
}

/** By its id, or a page by its slug. */
export async function readPost(
  ctx: Context,
  where: Partial<Pick<Post, "id" | "kind" | "slug">>,
): Promise<ShownPost> {
  const isPlain = /^[\w-]+$/.test(where.id ?? where.slug ?? "");
  const [post] = await shown(ctx, isPlain ? await ctx.db.post.findMany({ where }) : []);
  if (!post) throw new UserError("There is no such page.", "not-found");
  if (post.membersOnly) requireMembership(ctx);
  return post;
}

export interface News {
  posts: ShownPost[];
  hasMore: boolean;
}

/** Newest first, and only what the caller may read. Pages count from 1. */
export async function listNews(ctx: Context, each: number, page: number = 1): Promise<News> {
  const posts = await ctx.db.post.findMany({
    where: { kind: "news", ...readable(ctx) },
    orderBy: [{ createdAt: "desc" }, { id: "asc" }],
    skip: (page - 1) * each,
    take: each + 1,
  });
  return { posts: await shown(ctx, posts.slice(0, each)), hasMore: posts.length > each };
}

export async function pagesToManage(ctx: Context): Promise<ShownPost[]> {
  requireRole(ctx, "manager");
  return shown(ctx, await ctx.db.post.findMany(MENU_ORDER));
}

export async function postToEdit(ctx: Context, id: string): Promise<ShownPost> {
  requireRole(ctx, "manager");
  return readPost(ctx, { id });
}
