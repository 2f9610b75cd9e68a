import { callsCsv } from "@/lib/club/rulings/book";
import { download, route } from "@/lib/web/route";

export const GET = route(async (ctx, request) => {
  const csv = await callsCsv(ctx, Object.fromEntries(request.nextUrl.searchParams));
  return download(csv, "rulings.csv", "text/csv; charset=utf-8");
});
