import { saveCallStep } from "@/lib/club/rulings/save-step";
import { jsonBody, route } from "@/lib/web/route";

export const POST = route<{ id: string }>(async (ctx, request, { id }) =>
  saveCallStep(ctx, id, await jsonBody(request)),
);
