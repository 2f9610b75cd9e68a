import { importHistoryFile } from "@/lib/club/imports/import-history";
import { route } from "@/lib/web/route";
import { uploadOf } from "../upload";

export const POST = route(async (ctx, request) =>
  importHistoryFile(ctx, await uploadOf(ctx, request)),
);
