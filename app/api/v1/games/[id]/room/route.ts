import { roomDisplay } from "@/lib/club/room/display";
import { route } from "@/lib/web/route";

export const GET = route<{ id: string }>((ctx, _, { id }) => roomDisplay(ctx, id));
