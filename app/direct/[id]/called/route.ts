import { callingTables } from "@/lib/club/calls/calling-tables";
import { route } from "@/lib/web/route";

export const GET = route<{ id: string }>((ctx, _request, { id }) => callingTables(ctx, id));
