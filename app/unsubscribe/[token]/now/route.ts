/** The address behind a mail program's own Unsubscribe button (RFC 8058). */
import { setEmailChoiceByLink } from "@/lib/club/email/unsubscribe";
import { route } from "@/lib/web/route";

export const POST = route<{ token: string }>((ctx, _, { token }) =>
  setEmailChoiceByLink(ctx, { token, unsubscribed: true }),
);

export const GET = route<{ token: string }>(
  async (_ctx, _, { token }) =>
    new Response(null, {
      status: 303,
      headers: { location: `/unsubscribe/${encodeURIComponent(token)}` },
    }),
);
