import type { Command } from "commander";
import { showInstant } from "@/lib/dates/local-date";
import { UserError } from "@/lib/errors/user-error";
import { type ClubFlags, clubOptions, type OpenClub, withClub } from "./club";

type Flags = ClubFlags & { replace?: boolean };

export function register(program: Command): void {
  clubOptions(program.command("restore"))
    .description("put a backup in place, on either kind of database")
    .argument("<file>", "the backup")
    .option("--replace", "replace the club that is there, after backing it up")
    .action(run);
}

async function run(file: string, flags: Flags): Promise<void> {
  const { checkBackup } = await import("@/lib/db/backups/format");
  await checkBackup(file);
  await withClub(flags, (club) => restore(club, file, flags), { mayBeEmpty: true });
}

async function restore({ ctx, config, pool }: OpenClub, file: string, flags: Flags): Promise<void> {
  const { findClub } = await import("@/lib/club/club");
  const { storeBackup } = await import("@/lib/db/backups/folder");
  const { restoreBackup } = await import("@/lib/db/backups/restore");
  const { runningServers } = await import("@/lib/db/relay");

  if ((await runningServers(pool)) > 0) {
    throw new UserError("Topboard is running on this database: stop every server first.");
  }
  const present = await findClub(ctx);
  if (present) {
    if (!flags.replace) {
      throw new UserError(`${present.name} is already here: add --replace to restore over it.`);
    }
    const path = await storeBackup(pool, config.backupFolder, "before-restore", ctx.now);
    console.log(`The club as it was is in ${path}`);
  }
  const { createdAt } = await restoreBackup(pool, file);
  const club = await findClub(ctx);
  const made = showInstant(new Date(createdAt), club?.timeZone ?? "UTC");
  console.log(`Restored ${club?.name ?? "the database"} as of ${made}.`);
}
