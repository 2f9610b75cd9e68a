import { recordEntry } from "@/lib/club/games/entries";
import { jsonBody, route } from "@/lib/web/route";

export const POST = route<{ id: string }>(async (ctx, request, { id }) =>
  recordEntry(ctx, id, await jsonBody(request)),
);
