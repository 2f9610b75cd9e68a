/** Whether the database answers, and whether the disks have room. */
import { getBackupStore, getDb } from "@/lib/db/client";
import { type DiskState, diskState, freeBytes, freeBytesLater } from "@/lib/db/disk-room";
import { isDiskFull } from "@/lib/errors/disk-full";
import { type Context, requireRole } from "./context";

export interface Health {
  answers: boolean;
  /** Of the embedded database's disk. A PostgreSQL server's cannot be seen from here. */
  disk?: DiskState;
}

export async function health(): Promise<Health> {
  let disk: DiskState | undefined;
  try {
    const { dataFolder } = getBackupStore();
    if (dataFolder) disk = diskState(freeBytes(dataFolder));
    await getDb().$queryRaw`SELECT 1`;
    return { answers: true, disk };
  } catch (error) {
    return { answers: false, disk: isDiskFull(error) ? "full" : disk };
  }
}

export interface DiskWarning {
  holds: "data" | "backups";
  full: boolean;
  freeBytes: number;
}

/** Directors see it too, since it is they who sit at the club's laptop. The data comes first. */
export async function diskWarning(ctx: Context): Promise<DiskWarning | null> {
  requireRole(ctx, "director");
  const { dataFolder, folder } = getBackupStore();
  for (const [holds, path] of [
    ["data", dataFolder],
    ["backups", folder],
  ] as const) {
    const free = path ? await freeBytesLater(path) : Infinity;
    const state = diskState(free);
    if (state !== "ok") return { holds, full: state === "full", freeBytes: free };
  }
  return null;
}
