/** What the website adds to the top of every page. */
import type { Prisma } from "@/lib/db/client";
import { postPath } from "@/lib/website/addresses";
import type { ClubDetails } from "../club";
import type { Context } from "../context";
import { isMember } from "./readers";

export const MENU_ORDER = {
  where: { kind: "page" },
  orderBy: [{ position: "asc" }, { id: "asc" }],
} satisfies Prisma.PostFindManyArgs;

export interface MenuItem {
  href: string;
  label: string;
  membersOnly?: boolean;
}

export interface ClubWithMenu extends ClubDetails {
  logoId: string | null;
  /** Empty for a club with no news, pages or directory. */
  menu: MenuItem[];
}

/** One query, as `findClub` is. */
export async function findClubWithMenu(ctx: Context): Promise<ClubWithMenu | null> {
  const found = await ctx.db.club.findUnique({
    where: { id: 1 },
    include: {
      venue: true,
      website: { select: { logoId: true, directory: true } },
      posts: { ...MENU_ORDER, select: { id: true, slug: true, title: true, membersOnly: true } },
      _count: { select: { posts: { where: { kind: "news" } } } },
    },
  });
  if (!found) return null;
  const { website, posts, _count, ...club } = found;
  const all: MenuItem[] = [
    ...(_count.posts > 0 ? [{ href: "/news", label: "News" }] : []),
    ...posts.map((page) => ({
      href: postPath(page),
      label: page.title,
      membersOnly: page.membersOnly,
    })),
    ...(website?.directory ? [{ href: "/directory", label: "Directory", membersOnly: true }] : []),
  ];
  const open = all.filter(({ membersOnly }) => !membersOnly);
  const hides = open.length < all.length && !isMember(ctx);
  const signIn =
    ctx.actor.kind === "user"
      ? []
      : [{ href: "/sign-in?next=/pages", label: "For members", membersOnly: true }];
  return { ...club, logoId: website?.logoId ?? null, menu: hides ? [...open, ...signIn] : all };
}
