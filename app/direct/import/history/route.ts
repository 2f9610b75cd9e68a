import { importHistoryFile } from "@/lib/club/import/import-history";
import { route } from "@/lib/web/route";
import { uploadOf } from "../upload";

export const POST = route(async (ctx, request) =>
  importHistoryFile(ctx, await uploadOf(ctx, request)),
);
