import { handRecordsFile } from "@/lib/club/deals/hand-records";
import { download, route } from "@/lib/web/route";

export const GET = route<{ id: string }>(async (ctx, _, { id }) => {
  const { text, fileName } = await handRecordsFile(ctx, id);
  return download(text, fileName, "text/plain; charset=utf-8");
});
