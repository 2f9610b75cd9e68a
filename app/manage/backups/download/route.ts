import { downloadBackup } from "@/lib/club/backups/backups";
import { download, route } from "@/lib/web/route";

export const GET = route(async (ctx, request) => {
  const { name, bytes } = await downloadBackup(
    ctx,
    request.nextUrl.searchParams.get("name") ?? undefined,
  );
  return download(bytes, name, "application/octet-stream");
});
