import { atTable } from "@/lib/club/room/at-table";
import { tableView } from "@/lib/club/room/table-view";
import { route } from "@/lib/web/route";

export const GET = route<{ code: string }>(async (ctx, request, { code }) =>
  tableView(await atTable(ctx, code), request.nextUrl.searchParams.getAll("entry")),
);
