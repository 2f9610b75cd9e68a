import { health } from "@/lib/club/health";
import { DISK_FULL } from "@/lib/errors/disk-full";

export const dynamic = "force-dynamic";

export async function GET(): Promise<Response> {
  const { answers, disk } = await health();
  return Response.json(
    {
      status: answers ? "ok" : "unavailable",
      disk,
      error: disk === "full" ? DISK_FULL : undefined,
    },
    { status: answers ? 200 : 503, headers: { "cache-control": "no-store" } },
  );
}
