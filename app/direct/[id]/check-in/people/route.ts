import { deskPeople } from "@/lib/club/check-in/people";
import { route } from "@/lib/web/route";

export const GET = route<{ id: string }>((ctx, _request, { id }) => deskPeople(ctx, id));
