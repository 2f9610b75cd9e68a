import { atTable } from "@/lib/club/room/at-table";
import { saveCallEvent } from "@/lib/club/calls/save-event";
import { jsonBody, route } from "@/lib/web/route";

export const POST = route<{ code: string }>(async (ctx, request, { code }) => {
  const table = await atTable(ctx, code);
  return saveCallEvent(table, table.actor.gameId, await jsonBody(request));
});
