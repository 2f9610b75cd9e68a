import { monthlyReport } from "@/lib/club/money/report";
import { reportSheets } from "@/lib/club/money/report-sheets";
import { route } from "@/lib/web/route";
import { spreadsheet } from "@/lib/web/spreadsheet";

export const GET = route(async (ctx, { nextUrl: { searchParams } }) => {
  const report = await monthlyReport(ctx, searchParams.get("month") ?? undefined);
  return spreadsheet(searchParams, `money-${report.month}`, reportSheets(report));
});
