import { wholeRoster } from "@/lib/club/members/members";
import { rosterRows } from "@/lib/formats/roster/write";
import { route } from "@/lib/web/route";
import { spreadsheet } from "@/lib/web/spreadsheet";

export const GET = route(async (ctx, request) => {
  const rows = rosterRows(await wholeRoster(ctx));
  return spreadsheet(request.nextUrl.searchParams, "roster", [{ name: "Roster", rows }]);
});
