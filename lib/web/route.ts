/** How a route handler runs a use case. Failures are `{ error, code }` with the fitting status. */
import { unstable_rethrow } from "next/navigation";
import type { NextRequest } from "next/server";
import { type Context, userIdOf } from "@/lib/club/context";
import { DISK_FULL, isDiskFull } from "@/lib/errors/disk-full";
import { isUserError, UserError, type UserErrorCode } from "@/lib/errors/user-error";
import { rescoringOf } from "@/lib/games/rescoring";
import { onBehalfOf } from "@/lib/workers/progress";
import { currentContext } from "./context";

const STATUS: Record<UserErrorCode, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  "too-large": 413,
  "rate-limited": 429,
};

type Handler<Params> = (
  request: NextRequest,
  segment: { params: Promise<Params> },
) => Promise<Response>;

/** Whatever `work` returns is sent as JSON, unless it is already a Response. */
export function route<Params = object>(
  work: (ctx: Context, request: NextRequest, params: Params) => Promise<unknown>,
): Handler<Params> {
  return async (request, segment) => {
    try {
      const waits: { publicationWaits?: true } = {};
      const onPublicationWaits = (): void => void (waits.publicationWaits = true);
      const ctx = { ...(await currentContext()), onPublicationWaits };
      const params = await segment.params;
      const answer = await onBehalfOf(userIdOf(ctx.actor), () => work(ctx, request, params));
      if (answer instanceof Response) return answer;
      const body = waits.publicationWaits ? { ...(answer ?? {}), ...waits } : (answer ?? {});
      return Response.json(body, { headers: { "cache-control": "no-store" } });
    } catch (error) {
      unstable_rethrow(error);
      if (isUserError(error)) {
        return Response.json(
          {
            error: error.message,
            code: error.code,
            field: error.field,
            rescoring: rescoringOf(error),
          },
          { status: STATUS[error.code] },
        );
      }
      console.error(error);
      return Response.json(
        {
          error: isDiskFull(error) ? DISK_FULL : "Topboard could not do that. Try again.",
          code: "failed",
        },
        { status: 500 },
      );
    }
  };
}

export async function jsonBody(request: Request): Promise<unknown> {
  try {
    return await request.json();
  } catch {
    throw new UserError("The request's body is not JSON.");
  }
}

/** The file name is reduced to plain characters, since it may come from a title a user typed. */
export function download(body: string | Uint8Array, fileName: string, type: string): Response {
  const name = fileName.normalize("NFKD").replace(/[^\w.-]+/g, "-");
  return new Response(body as BodyInit, {
    headers: {
      "content-type": type,
      "content-disposition": `attachment; filename="${name}"`,
      "cache-control": "no-store",
    },
  });
}
