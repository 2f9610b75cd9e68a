import { watchGame } from "@/lib/club/games/notices";
import { eventStream } from "@/lib/web/live/stream";
import { route } from "@/lib/web/route";

export const GET = route<{ id: string }>((ctx, request, { id }) =>
  eventStream(request, (tell) => watchGame(ctx, id, tell)),
);
