import { calendarFeed } from "@/lib/club/schedule/feed";
import { currentOrigin } from "@/lib/web/context";
import { route } from "@/lib/web/route";

export const GET = route(
  async (ctx) =>
    new Response(await calendarFeed(ctx, await currentOrigin()), {
      headers: { "content-type": "text/calendar; charset=utf-8", "cache-control": "no-cache" },
    }),
);
