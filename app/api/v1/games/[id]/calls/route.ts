import { saveCallEvent } from "@/lib/club/calls/save-event";
import { jsonBody, route } from "@/lib/web/route";

export const POST = route<{ id: string }>(async (ctx, request, { id }) =>
  saveCallEvent(ctx, id, await jsonBody(request)),
);
