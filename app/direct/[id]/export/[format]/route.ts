import { exportGame } from "@/lib/club/export/export-game";
import { download, route } from "@/lib/web/route";

export const GET = route<{ id: string; format: string }>(async (ctx, _request, { id, format }) => {
  const { text, fileName, mediaType } = await exportGame(ctx, id, format);
  return download(text, fileName, `${mediaType}; charset=utf-8`);
});
