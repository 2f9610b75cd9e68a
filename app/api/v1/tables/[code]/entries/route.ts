import { recordEntry } from "@/lib/club/games/entries";
import { atTable } from "@/lib/club/room/at-table";
import { jsonBody, route } from "@/lib/web/route";

export const POST = route<{ code: string }>(async (ctx, request, { code }) => {
  const table = await atTable(ctx, code);
  return recordEntry(table, table.actor.gameId, await jsonBody(request));
});
