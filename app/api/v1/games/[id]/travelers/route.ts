import { travelerSheets } from "@/lib/club/games/travelers";
import { route } from "@/lib/web/route";

export const GET = route<{ id: string }>((ctx, _, { id }) => travelerSheets(ctx, id));
