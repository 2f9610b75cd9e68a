/** A manager's view of the backups, and when the automatic ones are made. */
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { storeBackup, type StoredBackup, storedBackups } from "@/lib/db/backups/folder";
import { getBackupStore } from "@/lib/db/client";
import { UserError } from "@/lib/errors/user-error";
import { audit } from "../audit";
import { findClub } from "../club";
import { type Context, requireRole } from "../context";

export { KEEP, type StoredBackup } from "@/lib/db/backups/folder";

export const BACKUP_MINUTES = 15;

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export interface BackupOverview {
  folder: string;
  backups: StoredBackup[];
  /** The last automatic backup failed: the folder may be missing, full or read-only. */
  failing: boolean;
}

export async function backupOverview(ctx: Context): Promise<BackupOverview> {
  requireRole(ctx, "manager");
  const { folder } = getBackupStore();
  const backups = await storedBackups(folder, ctx.now);
  const failure = await ctx.db.jobRun.findFirst({ where: { name: "backup", failed: true } });
  return { folder, backups, failing: failure !== null };
}

export interface BackupFile {
  name: string;
  bytes: Uint8Array;
}

/** The backup of that name, or with no name a new one. */
export async function downloadBackup(ctx: Context, name?: string): Promise<BackupFile> {
  requireRole(ctx, "manager");
  const { pool, folder } = getBackupStore();
  const wanted = name ?? basename(await storeBackup(pool, folder, "manual", ctx.now));
  if (!(await storedBackups(folder)).some((backup) => backup.name === wanted)) {
    throw new UserError("There is no such backup.", "not-found");
  }
  await audit(ctx.db, ctx, "Downloaded a backup");
  return { name: wanted, bytes: await readFile(join(/* turbopackIgnore: true */ folder, wanted)) };
}

/** Backs up after any audited change, and once a day regardless. Returns the path if it did. */
export async function backUpIfDue(ctx: Context): Promise<string | null> {
  requireRole(ctx, "manager");
  // If the database was lost, copies of an empty one must not rotate the good backups away.
  if (!(await findClub(ctx))) return null;
  const { pool, folder } = getBackupStore();
  const last = (await storedBackups(folder, ctx.now)).find(
    ({ reason, createdAt }) => reason === "automatic" && createdAt <= ctx.now,
  );
  if (last && ctx.now.getTime() - last.createdAt.getTime() < DAY) {
    // A change is stamped when it begins, and may have been committed after the backup began.
    const since = new Date(last.createdAt.getTime() - 2 * MINUTE);
    const change = await ctx.db.auditEntry.findFirst({ orderBy: { id: "desc" } });
    if (!change || change.at < since) return null;
  }
  return storeBackup(pool, folder, "automatic", ctx.now);
}
