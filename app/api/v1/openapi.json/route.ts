import { openApi } from "@/lib/web/api/openapi";

export function GET(): Response {
  return Response.json(openApi());
}
