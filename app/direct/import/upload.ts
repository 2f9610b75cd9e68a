import type { NextRequest } from "next/server";
import { type Context, requireRole } from "@/lib/club/context";
import type { Upload } from "@/lib/club/upload";

/** The body is the file, and `?file=` its name. Nothing is read from anyone but a director. */
export async function uploadOf(ctx: Context, request: NextRequest): Promise<Upload> {
  requireRole(ctx, "director");
  const fileName = request.nextUrl.searchParams.get("file") ?? "The file";
  return { fileName, bytes: new Uint8Array(await request.arrayBuffer()) };
}
