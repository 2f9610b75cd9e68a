import { atTable } from "@/lib/club/room/at-table";
import { saveCallStep } from "@/lib/club/rulings/save-step";
import { jsonBody, route } from "@/lib/web/route";

export const POST = route<{ code: string }>(async (ctx, request, { code }) => {
  const table = await atTable(ctx, code);
  return saveCallStep(table, table.actor.gameId, await jsonBody(request));
});
