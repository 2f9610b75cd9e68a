import { importGame } from "@/lib/club/import/import-game";
import { route } from "@/lib/web/route";
import { uploadOf } from "../upload";

export const POST = route(async (ctx, request) =>
  importGame(ctx, await uploadOf(ctx, request), Object.fromEntries(request.nextUrl.searchParams)),
);
