import { atTable } from "@/lib/club/room/at-table";
import { reportMargin } from "@/lib/club/swiss/margins";
import { jsonBody, route } from "@/lib/web/route";

export const POST = route<{ code: string }>(async (ctx, request, { code }) =>
  reportMargin(await atTable(ctx, code), await jsonBody(request)),
);
