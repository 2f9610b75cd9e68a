import { memberData } from "@/lib/club/members/privacy";
import { download, route } from "@/lib/web/route";

export const GET = route(async (ctx, request) => {
  const data = await memberData(ctx, request.nextUrl.searchParams.get("member") ?? "");
  return download(JSON.stringify(data, null, 2), "my-data.json", "application/json");
});
