/** Opens a club's database for the server or a command, and brings it up to date. */
import { storeBackup } from "@/lib/db/backups/folder";
import { setBackupStore, setDb } from "@/lib/db/client";
import { migrate, readMigrations } from "@/lib/db/migrate";
import { type Database, openDatabase } from "@/lib/db/open";
import { startSending } from "@/lib/db/relay";
import type { Config } from "./config";
import { claimDataFolder, holdsDatabase } from "./data-folder";

export type Progress = (step: string) => void;

export async function openClub(
  config: Config,
  progress: Progress,
  migrations = readMigrations(),
): Promise<Database> {
  claimDataFolder(config.dataFolder, config.demo);
  if (!config.databaseUrl && !holdsDatabase(config.dataFolder)) progress("Making the database");
  const { db, pool, close } = await openDatabase(config);
  try {
    await migrate(pool, migrations, () => {
      progress(`Backing up to ${config.backupFolder}, then upgrading the club's data`);
      return storeBackup(pool, config.backupFolder, "before-upgrade", new Date());
    });
  } catch (error) {
    await close();
    throw error;
  }
  setDb(db);
  setBackupStore({ pool, folder: config.backupFolder });
  const stopSending = config.databaseUrl ? startSending(pool) : () => Promise.resolve();
  return { db, pool, close: () => stopSending().finally(close) };
}
