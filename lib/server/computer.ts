/** Carries out what a manager asks of the running server, and keeps the choices for the next start. */
import { isLoopback } from "@/lib/addresses/reach";
import { type Computer, mailUrl } from "@/lib/club/computer/controls";
import { storeBackup } from "@/lib/db/backups/folder";
import { readHeader } from "@/lib/db/backups/format";
import { restoreBackup } from "@/lib/db/backups/restore";
import { getBackupStore, setBackupStore } from "@/lib/db/client";
import { deliver, RESTORED } from "@/lib/db/events";
import { pendingMigrations, readMigrations } from "@/lib/db/migrate";
import type { Database } from "@/lib/db/open";
import { runningServers } from "@/lib/db/relay";
import { UserError } from "@/lib/errors/user-error";
import { localUrl } from "./addresses";
import { readChoices, saveChoices } from "./choices";
import { type Config, hostFor, usualBackupFolder } from "./config";
import type { Port } from "./port";

export type Parts = {
  /** Changed in place, so that whatever holds it sees each new choice. */
  config: Config;
  database: Database;
  port: Port;
  /** Runs `work` with no job running and no other request being answered. */
  alone: (work: () => Promise<void>) => Promise<void>;
  /** Passes the config and the cookie secret on to the pages again. */
  refresh: () => Promise<void>;
  onStop: () => void;
};

export type Controls = {
  computer: Computer;
  /** Waits for the change under way, and refuses any more. */
  finish: () => Promise<void>;
};

/** Long enough for the page that says goodbye to arrive. */
const STOP_AFTER_MS = 1_000;

export function controlsOf({ config, database, port, alone, refresh, onStop }: Parts): Controls {
  const { db, pool } = database;
  const { dataFolder } = config;
  let last: Promise<unknown> = Promise.resolve();
  let finished = false;
  async function inTurn(change: () => Promise<void>): Promise<void> {
    if (finished) throw new UserError("Topboard is stopping. Start it again first.", "conflict");
    const mine = last.then(change);
    last = mine.catch(() => {});
    await mine;
  }

  async function letPhonesIn(open: boolean): Promise<void> {
    const host = hostFor(open);
    if (host !== config.host) await port.moveTo(host);
    config.host = host;
    if (!open) port.dropOthers();
    await refresh();
    await saveChoices(dataFolder, { phones: open });
  }

  async function restore(path: string): Promise<void> {
    // Refuses one from a newer release before anything is set aside.
    pendingMigrations((await readHeader(path)).migrations, readMigrations(), path);
    if (config.databaseUrl && (await runningServers(pool)) > 1) {
      throw new UserError("Another server is using this database: stop it first.", "conflict");
    }
    await alone(async () => {
      if ((await db.club.count()) > 0) {
        await storeBackup(pool, config.backupFolder, "before-restore", new Date());
      }
      await restoreBackup(pool, path);
      deliver({ topic: RESTORED });
      await refresh();
    });
  }

  const computer: Computer = {
    demo: config.demo,
    dataFolder,
    fixedBy: config.fixedBy,
    behindProxy: config.behindProxy,
    publicUrl: config.publicUrl,
    listening() {
      const { address, port: number } = port.address();
      const { host } = config;
      return { host, port: number, open: !isLoopback(address), url: localUrl(host, number) };
    },
    letPhonesIn: (open) => inTurn(() => letPhonesIn(open)),
    mailServer: () => config.mail,
    mailServerFor: (mail) => ({ url: mailUrl(mail), from: config.sender ?? mail.from }),
    mailAccount: () => readChoices(dataFolder).mail,
    setMailAccount: (mail) =>
      inTurn(async () => {
        await saveChoices(dataFolder, { mail });
        config.mail = mail && computer.mailServerFor(mail);
        await refresh();
      }),
    backupFolders: () => ({
      current: config.backupFolder,
      usual: usualBackupFolder(dataFolder),
      missing: config.missingBackupFolder,
    }),
    setBackupFolder: (folder) =>
      inTurn(async () => {
        const isUsual = folder === usualBackupFolder(dataFolder);
        await saveChoices(dataFolder, { backupFolder: isUsual ? undefined : folder });
        config.backupFolder = folder;
        config.missingBackupFolder = undefined;
        setBackupStore({ ...getBackupStore(), folder });
      }),
    restore: (path) => inTurn(() => restore(path)),
    stop: () => void setTimeout(onStop, STOP_AFTER_MS),
  };
  return {
    computer,
    async finish() {
      finished = true;
      await last;
    },
  };
}
