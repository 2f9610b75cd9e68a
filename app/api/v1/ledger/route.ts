import { recordMoney } from "@/lib/club/money/payments";
import { jsonBody, route } from "@/lib/web/route";

export const POST = route(async (ctx, request) => recordMoney(ctx, await jsonBody(request)));
